//! Reading and writing positions and layouts.

mod layout;
mod position;
mod readings;

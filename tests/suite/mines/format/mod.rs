//! Reading and writing positions and layouts.

mod ambiguity;
mod layout;
mod position;
mod readings;

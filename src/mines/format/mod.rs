//! Reading and writing positions and layouts.

pub(super) mod layout;
pub(super) mod position;

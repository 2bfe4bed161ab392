//! What the tests share. `strategies` draws random inputs, `oracle` answers them the plain way,
//! `untidy` writes a text as people save it, and `work` checks how effort grows. The unit tests in
//! `src/` use these too.

pub(crate) mod oracle;
pub(crate) mod strategies;
pub(crate) mod untidy;
pub(crate) mod work;

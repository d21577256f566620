//! The search, against published counts and against a plain solver.

mod cases;
mod options;
mod plain;
mod properties;
mod reference;

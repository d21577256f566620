//! A search in words.

pub mod comparison;
pub mod explain;
pub mod solutions;
pub mod words;

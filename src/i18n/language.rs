//! The languages. Each has a folder in `assets/words`, named by its code.

use strum::{EnumCount, EnumString, IntoStaticStr, VariantArray};

#[derive(Debug, Clone, Copy, PartialEq, Eq, EnumCount, EnumString, IntoStaticStr, VariantArray)]
#[strum(ascii_case_insensitive)]
pub(crate) enum Language {
    #[strum(serialize = "ko")]
    Korean,
    #[strum(serialize = "en")]
    English,
}

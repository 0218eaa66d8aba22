//! The manual. These modules hold no code, and exist only in the documentation.

// Each page is a file of docs/, which defines its links to the other files at its end. In Markdown
// the first definition of a link wins, so the ones here make those links work in rustdoc.

/// [checks]: crate::manual::wrappers#check-before-you-call
/// [drivers]: crate::manual::wrappers#writing-a-driver
///
#[doc = include_str!("../docs/linking.md")]
pub mod linking {}

/// [own-keys]: crate::manual::wrappers#keys-of-your-own
///
#[doc = include_str!("../docs/queries.md")]
pub mod queries {}

#[doc = include_str!("../docs/wrappers.md")]
pub mod wrappers {}

#[doc = include_str!("../docs/migrating.md")]
pub mod migrating {}

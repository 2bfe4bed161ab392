//! The screenshots that the tests draw.

#[path = "../../tests/suite/mines/screenshot/crops.rs"]
pub mod crops;
#[path = "../../tests/suite/mines/screenshot/glyphs.rs"]
mod glyphs;
#[path = "../../tests/suite/mines/screenshot/looks.rs"]
mod looks;
#[path = "../../tests/suite/mines/screenshot/scene.rs"]
#[expect(dead_code, reason = "only the tests draw whole scenes")]
mod scene;

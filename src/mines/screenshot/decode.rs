//! Image files, by the `image` crate.

use std::io::Cursor;

use image::{DynamicImage, ImageDecoder, ImageFormat, ImageReader, RgbaImage};
use zune_jpeg::JpegDecoder;
use zune_jpeg::zune_core::options::DecoderOptions;

use super::marks::Marks;
use super::raw_reading::check_memory;
use super::reading::Screenshot;
use crate::budget::Budget;
use crate::message::{Code, Error, Parsed, Result};
use crate::mines::format::ReadOptions;

impl Screenshot {
    /// Whether a file that starts with these bytes is one that [`Screenshot::decode`] takes. Sixteen
    /// are enough. It needs the feature `image`.
    pub fn is_image(start: &[u8]) -> bool {
        // A text's title can start with BMP's two letters, but has no zero byte.
        let is_text = start.starts_with(b"BM") && !start.contains(&0);
        !is_text && image::guess_format(start).is_ok_and(|format| format.reading_enabled())
    }

    /// As [`Screenshot::read`], for the bytes of a PNG, JPEG, WebP, BMP or GIF file. Of an animation
    /// it reads the first frame. It needs the feature `image`.
    pub fn decode(file: &[u8], options: &ReadOptions, budget: &Budget) -> Result<Parsed<Self>> {
        let pixels = pixels(file, budget)?;
        Self::read(&pixels, pixels.width() as usize, pixels.height() as usize, options, budget)
    }
}

impl Marks {
    /// The picture in `file` with these marks on it, as a PNG file. It needs the feature `image`.
    pub fn on_file(&self, file: &[u8], budget: &Budget) -> Result<Vec<u8>> {
        let pixels = pixels(file, budget)?;
        let width = pixels.width() as usize;
        self.on_pixels(pixels.into_raw(), width)
    }

    /// As [`Marks::draw`], but gives a PNG file. It needs the feature `image`.
    pub fn on_pixels(&self, mut rgba: Vec<u8>, width: usize) -> Result<Vec<u8>> {
        self.draw(&mut rgba, width);
        let height = (rgba.len() / 4).checked_div(width).unwrap_or(0);
        Screenshot::check_size(width as u64, height as u64)?;
        let mut file = Cursor::new(Vec::new());
        let picture = RgbaImage::from_raw(width as u32, height as u32, rgba);
        match picture.map(|picture| picture.write_to(&mut file, ImageFormat::Png)) {
            Some(Ok(())) => Ok(file.into_inner()),
            _ => Err(Error::new(Code::BadShape, "the picture has no pixels", "give one that has")),
        }
    }
}

fn pixels(file: &[u8], budget: &Budget) -> Result<RgbaImage> {
    if !Screenshot::is_image(file) {
        let problem = "the input is not a PNG, JPEG, WebP, BMP or GIF image";
        return Err(Error::new(Code::WrongFormat, problem, "save the screenshot as one of those"));
    }
    let format = image::guess_format(file).map_err(damaged)?;
    let reader = ImageReader::with_format(Cursor::new(file), format);
    let mut decoder = reader.into_decoder().map_err(damaged)?;
    let (width, height) = decoder.dimensions();
    Screenshot::check_size(width.into(), height.into())?;
    check_memory(decoder.total_bytes() + 4 * u64::from(width) * u64::from(height), budget)?;
    if format == ImageFormat::Jpeg {
        check_jpeg(file)?;
    }
    let orientation = decoder.orientation().map_err(damaged)?;
    let mut image = DynamicImage::from_decoder(decoder).map_err(damaged)?;
    image.apply_orientation(orientation);
    Ok(image.into_rgba8())
}

/// Fails for a JPEG that is cut short. `image` would paint the missing part grey, which would pass
/// for a smaller board.
fn check_jpeg(file: &[u8]) -> Result<()> {
    let strict = DecoderOptions::default().set_strict_mode(true);
    let options = strict.set_max_width(usize::MAX).set_max_height(usize::MAX);
    JpegDecoder::new_with_options(Cursor::new(file), options).decode().map(drop).map_err(damaged)
}

fn damaged(error: impl std::error::Error) -> Error {
    let problem = format!("the image is damaged or cut short ({})", error.to_string().trim());
    Error::new(Code::BadValue, problem, "save the screenshot again")
}

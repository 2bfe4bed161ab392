//! How the cells of several families of games look.

use super::glyphs::{Font, Point, is_cloth, is_pole};

pub(crate) type Colour = [u8; 3];

const DEEP_INKS: [Colour; 8] = [
    [10, 20, 240],
    [10, 120, 20],
    [240, 10, 10],
    [10, 10, 120],
    [120, 10, 10],
    [10, 120, 120],
    [0, 0, 0],
    [110, 110, 110],
];

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Look {
    /// Grey, where only the bevel tells a covered cell from a 0.
    Bevelled,
    /// As `Bevelled`, in pastels on slate.
    Dark,
    /// Green and tan, in a faint chequer with no lines.
    Chequered,
    /// Dark digits on tinted tiles, with gaps between them.
    Tiled,
    /// Blue, with light that fades across the board.
    Shaded,
    /// Small, thin digits and a faint bevel.
    Faint,
}

impl Look {
    pub(crate) const ALL: [Self; 6] =
        [Self::Bevelled, Self::Dark, Self::Chequered, Self::Tiled, Self::Shaded, Self::Faint];

    pub(crate) fn font(self) -> Font {
        match self {
            Self::Bevelled | Self::Dark => Font::new(0.5, 0.17),
            Self::Shaded => Font::new(0.56, 0.14),
            Self::Chequered => Font::new(0.5, 0.11),
            Self::Tiled | Self::Faint => Font::new(0.42, 0.08),
        }
    }

    pub(crate) fn frame(self) -> Colour {
        match self {
            Self::Bevelled => [190, 190, 190],
            Self::Dark => [70, 78, 86],
            Self::Chequered => [70, 115, 45],
            Self::Tiled => [248, 248, 248],
            Self::Shaded => [175, 190, 215],
            Self::Faint => [228, 228, 228],
        }
    }

    /// The colour at a point of the board, in cells, where the cell shows `symbol`.
    pub(crate) fn colour(self, font: &Font, symbol: u8, on_board: Point) -> Colour {
        let point = (on_board.0.fract(), on_board.1.fract());
        match symbol {
            b'F' if is_cloth(point) && self != Self::Tiled => [235, 30, 20],
            b'F' if is_cloth(point) || is_pole(point) => match self {
                Self::Chequered => [235, 30, 20],
                Self::Dark | Self::Shaded => [225, 225, 225],
                _ => [30, 30, 30],
            },
            b'1'..=b'8' if font.covers(symbol, point) => {
                let ink = DEEP_INKS[usize::from(symbol - b'1')];
                match self {
                    Self::Dark => ink.map(|level| 135 + level / 2),
                    Self::Tiled => [45, 50, 55],
                    _ => ink,
                }
            }
            _ => self.tile(symbol, on_board),
        }
    }

    fn tile(self, symbol: u8, (across, down): Point) -> Colour {
        let x = across.fract();
        let y = down.fract();
        let is_open = symbol.is_ascii_digit();
        let from_edge = x.min(y).min(1.0 - x).min(1.0 - y);
        let bevelled = |face: Colour, relief: i16| match is_open {
            true if x.min(y) < 0.06 => shifted(face, -relief),
            false if from_edge < 0.12 => shifted(face, if x + y < 1.0 { relief } else { -relief }),
            _ => face,
        };
        match self {
            Self::Bevelled => bevelled([190, 190, 190], 64),
            Self::Dark => bevelled(if is_open { [56, 64, 72] } else { [76, 84, 92] }, 32),
            Self::Faint => bevelled(if is_open { [216, 216, 216] } else { [228, 228, 228] }, 27),
            Self::Chequered => {
                let face = if is_open { [226, 192, 158] } else { [168, 213, 80] };
                let is_odd = (across as usize + down as usize) % 2 == 1;
                shifted(face, if is_odd { -7 } else { 0 })
            }
            Self::Tiled => match symbol {
                _ if from_edge < 0.05 => self.frame(),
                b'0' => [222, 222, 220],
                b'1'..=b'8' => [215 + 4 * (symbol - b'0'), 255 - 12 * (symbol - b'0'), 185],
                _ => [184, 188, 182],
            },
            Self::Shaded => {
                let fading = -(1.5 * (across + down)) as i16;
                match is_open {
                    _ if from_edge < 0.04 => [30, 35, 60],
                    true => shifted([220, 228, 245], fading / 2),
                    false => shifted([110, 160, 250], fading - (25.0 * (x + y)) as i16),
                }
            }
        }
    }
}

pub(crate) fn shifted(colour: Colour, by: i16) -> Colour {
    colour.map(|level| (i16::from(level) + by).clamp(0, 255) as u8)
}

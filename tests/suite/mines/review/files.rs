//! A game written as a file of each format.

use boardmath::mines::{Cell, Replay};

const MOUSE: [&str; 12] = ["mv", "lc", "lr", "rc", "rr", "mc", "mr", "pf", "cc", "l", "r", "m"];
const PAUSE_MS: usize = 130;

#[derive(Clone)]
pub(crate) struct Script {
    pub(crate) rows: Vec<&'static str>,
    pub(crate) has_marks: bool,
    /// The game's mode, as EVF and RMV number it.
    pub(crate) mode: u8,
    /// Flags set before the first click, as column and row from 0. Only RMV is given them.
    pub(crate) early_flags: Vec<[u8; 2]>,
    events: Vec<Event>,
}

#[derive(Clone, Copy)]
struct Event {
    ms: usize,
    kind: &'static str,
    x: usize,
    y: usize,
}

/// A number as big-endian bytes.
fn number(value: usize, length: usize) -> Vec<u8> {
    value.to_be_bytes()[size_of::<usize>() - length..].to_vec()
}

impl Script {
    /// `steps` are such as `left 1,1; right 2,3; both 2,2`, or single events such as `rc 1,4`.
    pub(crate) fn new(rows: &[&'static str], steps: &'static str) -> Self {
        let mut events = Vec::new();
        for step in steps.split("; ") {
            let (name, cell) = step.split_once(' ').unwrap();
            let Cell { row, column } = cell.parse().unwrap();
            let kinds = match name {
                "left" => vec!["lc", "lr"],
                "right" => vec!["rc", "rr"],
                "middle" => vec!["mc", "mr"],
                "both" => vec!["lc", "rc", "mv", "lr", "rr"],
                kind => vec![kind],
            };
            for kind in kinds {
                let ms = PAUSE_MS * events.len();
                events.push(Event { ms, kind, x: 16 * column + 3, y: 16 * row + 12 });
            }
        }
        Self { rows: rows.to_vec(), has_marks: false, mode: 0, early_flags: vec![], events }
    }

    /// The game as a file of each format, with the file's name.
    pub(crate) fn files(&self) -> Vec<(String, Vec<u8>)> {
        let mut files = vec![
            ("game.rawvf".into(), self.rawvf().into_bytes()),
            ("game.avf".into(), self.avf()),
            ("0.96.mvf".into(), self.plain_mvf(&[b' '; 122])),
            ("0.97.mvf".into(), self.shuffled_mvf(false)),
            ("2007.mvf".into(), self.shuffled_mvf(true)),
        ];
        files.extend((0..=4).map(|version| (format!("{version}.evf"), self.evf(version))));
        files.extend((1..=2).map(|version| (format!("{version}.rmv"), self.rmv(version))));
        files
    }

    pub(crate) fn replay(&self) -> Replay {
        Replay::read(self.rawvf().as_bytes(), "").unwrap().value
    }

    fn size(&self) -> [u8; 2] {
        [self.rows[0].len() as u8, self.rows.len() as u8]
    }

    /// Each mine's column and row, counted from `first`.
    fn mines(&self, first: u8) -> Vec<[u8; 2]> {
        let mut mines = Vec::new();
        for (row, text) in (first..).zip(&self.rows) {
            let columns = (first..).zip(text.bytes()).filter(|&(_, symbol)| symbol == b'*');
            mines.extend(columns.map(|(column, _)| [column, row]));
        }
        mines
    }

    fn board(&self, first: u8) -> Vec<u8> {
        let mines = self.mines(first);
        [self.size().to_vec(), number(mines.len(), 2), mines.concat()].concat()
    }

    fn end_ms(&self) -> usize {
        self.events.last().unwrap().ms
    }

    pub(crate) fn rawvf(&self) -> String {
        let [width, height] = self.size();
        let marks = if self.has_marks { "On" } else { "Off" };
        let time = (self.end_ms() - PAUSE_MS) as f64 / 1000.0;
        let rows = self.rows.join("\n").replace('.', "0");
        let mut text = format!(
            "Width: {width}\nHeight: {height}\nMarks: {marks}\nTime: {time}\nBoard:\n{rows}\nEvents:\n"
        );
        for &Event { ms, kind, x, y } in &self.events {
            text += &format!("{:.3} {kind} 9 9 ({x} {y})\n", ms as f64 / 1000.0);
        }
        text
    }

    pub(crate) fn avf(&self) -> Vec<u8> {
        let mut file = vec![52, 7, 0, 9, 200, 6];
        file.extend(self.size().map(|side| side - 1));
        file.extend(number(self.mines(1).len(), 2));
        file.extend(self.mines(1).iter().flat_map(|&[column, row]| [row, column]));
        file.extend([b'[', 90, 4, if self.has_marks { 17 } else { 127 }, 3]);
        file.extend(b"[3|W4H3M2|start|end|B5T2.61]\x40\x80\x33");
        for &Event { ms, kind, x, y } in &self.events {
            let code = [1, 3, 5, 9, 145, 33, 65][code(kind) as usize - 1];
            let [x, second, y] = [x, ms / 1000 + 1, y].map(|value| number(value, 2));
            let hundredths = (ms % 1000 / 10) as u8;
            file.extend([code, x[0], second[1], x[1], hundredths, y[0], second[0], y[1]]);
        }
        file.extend([0; 8]);
        file
    }

    pub(crate) fn evf(&self, version: u8) -> Vec<u8> {
        const SCALE: usize = 2;
        let [width, height] = self.size();
        let mut file = vec![version, 0];
        file.extend((version >= 3).then_some(if self.has_marks { 0x80 } else { 0 }));
        file.extend([height, width, 0, self.mines(0).len() as u8, 16 * SCALE as u8, 0, self.mode]);
        if version < 4 {
            file.extend([0; 5]);
            file.extend(b"n\xe9\0".repeat(if version < 2 { 7 } else { 8 }));
        } else {
            file.extend([0; 24]);
            file.extend(b"a\0b\0\0\0\0\x02id");
        }
        let cells = self.rows.concat().into_bytes();
        let bits = |eight: &[u8]| {
            (0..eight.len()).map(|at| u8::from(eight[at] == b'*') << (7 - at)).sum::<u8>()
        };
        file.extend(cells.chunks(8).map(bits));
        if version < 4 {
            for &Event { ms, kind, x, y } in &self.events {
                file.push(code(kind));
                file.extend([number(ms, 3), number(SCALE * x, 2), number(SCALE * y, 2)].concat());
            }
            file.extend(if version == 0 { vec![255] } else { vec![0; 33] });
            return file;
        }
        file.extend(b"\0\x01pluck\0");
        let mut last = Event { ms: 0, kind: "", x: 0, y: 0 };
        for &event in &self.events {
            // The pause is shared among events that are not the mouse's.
            if event.ms > last.ms {
                file.extend([255, 0, 100, 105, 20, 1, 1, 81, 5, 201, 2, 0, 0, b'x', 0, 200, 3]);
                file.extend([0; 10]);
            }
            file.extend([code(event.kind), 0]);
            for (to, from) in [(event.x, last.x), (event.y, last.y)] {
                file.extend(number(to.wrapping_sub(from).wrapping_mul(SCALE), 2));
            }
            last = event;
        }
        file.extend([0, 0, 2, 9, 9]);
        file
    }

    pub(crate) fn rmv(&self, version: u8) -> Vec<u8> {
        let [left, top] = if version == 1 { [12, 56] } else { [0, 0] };
        let mut events = Vec::new();
        for &Event { ms, kind, x, y } in &self.events[1..] {
            if kind == "mv" && version == 2 {
                events.extend([28, PAUSE_MS as u8, 0xF1]);
                continue;
            }
            events.push(code(kind));
            events
                .extend([number(ms, 3), vec![0], number(x + left, 2), number(y + top, 2)].concat());
            events.extend([9, 0, 0]);
        }
        events.extend([vec![17], number(self.end_ms(), 3)].concat());
        let board = [vec![0; 4], self.board(0)].concat();
        let flags = match self.early_flags.len() {
            0 => vec![],
            count => [number(count, 2), self.early_flags.concat()].concat(),
        };
        let properties = vec![self.has_marks.into(), 0, self.mode, 3, 5, 0, 16];
        let mut sections = vec![b"program".to_vec(), vec![0xE9], board, flags, properties];
        sections.insert(if version == 1 { 0 } else { 5 }, b"more".to_vec());
        sections.extend([events, vec![7; 20]]);
        let mut file =
            [&b"*rmv"[..], &[0, version], &vec![0; 2 + 2 * usize::from(version)]].concat();
        for (index, section) in sections.iter().enumerate() {
            file.extend(number(section.len(), if index == 6 { 4 } else { 2 }));
        }
        [file, sections.concat()].concat()
    }

    /// Each event with the left, the right and the middle button after it.
    fn samples(&self) -> impl Iterator<Item = (Event, [usize; 3])> {
        self.events.iter().scan([0; 3], |held, &event| {
            if let Some(change) = usize::from(code(event.kind)).checked_sub(2) {
                held[change / 2] = 1 - change % 2;
            }
            Some((event, *held))
        })
    }

    /// The `tail` follows the game's time, and tells the versions apart.
    pub(crate) fn plain_mvf(&self, tail: &[u8]) -> Vec<u8> {
        let mut file = [self.board(0), vec![self.has_marks.into(), 0]].concat();
        let clock = |ms: usize| [(ms / 1000) as u8, (ms % 1000 / 10) as u8];
        for (Event { ms, x, y, .. }, [left, right, middle]) in self.samples() {
            file.extend(clock(ms));
            file.extend(
                [number(left + 2 * middle + 4 * right, 1), number(x, 2), number(y, 2), vec![0]]
                    .concat(),
            );
        }
        [file, vec![0], clock(self.end_ms()).to_vec(), tail.to_vec()].concat()
    }

    pub(crate) fn shuffled_mvf(&self, is_2007: bool) -> Vec<u8> {
        const KEY: usize = 4321;
        let mut file = vec![0x11, 0x4D];
        file.resize(if is_2007 { 71 } else { 74 }, 0);
        file[27] = if is_2007 { b'7' } else { b'5' };
        file.extend([1, 1, 7, 200, 0, 0, 0, 4, 1]);
        file.extend(vec![0; if is_2007 { 3 } else { 13 }]);
        file.push(self.has_marks.into());
        file.extend(
            [self.board(1), b"\x02me".to_vec(), number(KEY, 2), number(self.events.len(), 3)]
                .concat(),
        );

        let [a, b] = [KEY, KEY + 1000].map(|key| (key as f64).sqrt());
        let [c, d] = [a, b].map(|root| (root + 1000.0).sqrt());
        let waves = [
            (c + 1000.0).cos(),
            b.sqrt().sin(),
            c.cos(),
            (a.sqrt() + 1000.0).sin(),
            d.cos(),
            d.sin(),
        ];
        let digits = waves.map(|wave| format!("{:08.0}", wave.abs() * 1e8)).concat().into_bytes();
        let length = if is_2007 { 6 } else { 5 };
        let with_digit =
            |digit| (0..8 * length).filter(|&place| digits[place] == digit).collect::<Vec<_>>();
        let places: Vec<usize> = (b'0'..=b'9').flat_map(with_digit).collect();
        for (Event { ms, x, y, .. }, [left, right, middle]) in self.samples() {
            let fields = if is_2007 {
                (y + 32) | (x + 32) << 11 | ms << 22
            } else {
                y | x << 9 | (ms % 1000 / 10) << 18 | (ms / 1000) << 25
            };
            let plain = right | middle << 1 | left << 2 | fields << 3;
            let stored: usize =
                (0..).zip(&places).map(|(bit, place)| (plain >> bit & 1) << place).sum();
            file.extend(&stored.to_le_bytes()[..length]);
        }
        file
    }
}

/// The EVF `games` in one file, each with a checksum.
pub(crate) fn evfs(games: &[Vec<u8>]) -> Vec<u8> {
    let entry = |game: &Vec<u8>| [b"name\0", &number(game.len(), 4)[..], game, b"sum"].concat();
    [0, 0, 3].into_iter().chain(games.iter().flat_map(entry)).collect()
}

fn code(kind: &str) -> u8 {
    1 + MOUSE.iter().position(|&known| known == kind).unwrap() as u8
}

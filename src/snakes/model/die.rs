//! A die: which rolls it can give, and exactly how likely each is.

use std::collections::BTreeMap;
use std::fmt;
use std::str::FromStr;
use std::sync::{Arc, LazyLock};

use dashu_int::UBig;
use dashu_int::ops::Gcd;

use crate::limits;
use crate::message::english::{counted, grouped, listed, quoted};
use crate::message::{Code, Error, Result, Setting, phrase};

const FORMS: &str =
    "give its faces (6), summed dice (2d6) or the weights of faces 1, 2, ... (1:1:1:1:1:3)";
/// What a die that is given by its faces is written with, before their list.
const FACES_MARK: &str = "faces ";

/// A fair die, summed dice, weighted faces, or [listed faces](Die::with_faces).
/// The default is one fair die with six faces.
///
/// Weights are a ratio or a list with commas. Parsing refuses a list that may be the numbers on the
/// faces, and such a die prints as a ratio. It serialises with commas, and those always deserialise
/// as weights.
///
/// ```
/// use boardmath::snakes::Die;
///
/// let pair: Die = "2d6".parse()?;
/// assert_eq!(pair.highest(), 12);
/// assert_eq!(pair.chance(7), 1.0 / 6.0);
/// assert_eq!("0.25,0,0.75".parse::<Die>()?.rolls(), [1, 3]);
/// assert_eq!("1:2:3".parse::<Die>()?.chance(3), 0.5);
/// assert_eq!("1,2,3".parse::<Die>().unwrap_err().code(), "ambiguous");
/// # Ok::<(), boardmath::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Die(Arc<Faces>);

/// A die's data. Clones share it, since every board of a long input has a die.
#[derive(Debug, PartialEq, Eq)]
struct Faces {
    /// The die as it is stored, with commas between weights.
    notation: String,
    /// The rolls that can come up, ascending.
    rolls: Vec<u32>,
    /// The weight of each of `rolls`, with no common factor.
    weights: Vec<UBig>,
    total: UBig,
    /// The numbers on the faces, if it was given by those.
    listed: Option<Vec<u32>>,
}

impl Faces {
    /// `by_roll` has the weight of each roll from 0.
    fn new(notation: String, by_roll: Vec<UBig>) -> Result<Self> {
        let (rolls, weights): (Vec<u32>, Vec<UBig>) =
            (0..).zip(by_roll).filter(|(_, weight)| !weight.is_zero()).unzip();
        let (Some(&highest), Some(first)) = (rolls.last(), weights.first()) else {
            return Err(Error::new(
                Code::BadValue,
                "every weight of the die is zero",
                "give at least one face a weight above 0",
            ));
        };
        check_highest(highest.into())?;
        let common = weights.iter().fold(first.clone(), |common, weight| common.gcd(weight));
        let weights: Vec<UBig> = weights.into_iter().map(|weight| weight / &common).collect();
        Ok(Self { notation, rolls, total: weights.iter().sum(), weights, listed: None })
    }
}

impl Die {
    /// One fair die numbered from 1 to `faces`, which may be up to 1,000.
    pub(crate) fn fair(faces: u32) -> Result<Self> {
        Self::summed(1, faces.into())
    }

    /// A die or spinner with these numbers, each as likely as the next. A 0 leaves a token where
    /// it is. It prints and parses as `faces 0,1,1,2`.
    ///
    /// ```
    /// let spinner = boardmath::snakes::Die::with_faces(&[0, 1, 1, 2])?;
    /// assert_eq!((spinner.chance(0), spinner.chance(1)), (0.25, 0.5));
    /// # Ok::<(), boardmath::Error>(())
    /// ```
    pub fn with_faces(faces: &[u32]) -> Result<Self> {
        let Some(&highest @ 1..) = faces.iter().max() else {
            let remedy = phrase!["give ", Setting::Faces, " a number above 0"];
            return Err(Error::new(Code::BadValue, "no face of the die moves a token", remedy));
        };
        check_highest(highest.into())?;
        let mut by_roll = vec![UBig::ZERO; highest as usize + 1];
        for &face in faces {
            by_roll[face as usize] += 1u8;
        }
        let texts: Vec<String> = faces.iter().map(u32::to_string).collect();
        let die = Faces::new(format!("{FACES_MARK}{}", texts.join(",")), by_roll)?;
        Ok(Self(Arc::new(Faces { listed: Some(faces.into()), ..die })))
    }

    /// The die that the settings `die` and `faces` give, if either does. Fails if they give two.
    pub fn either(die: Option<Self>, faces: Option<&[u32]>) -> Result<Option<Self>> {
        match (die, faces.map(Self::with_faces).transpose()?) {
            (Some(die), Some(listed)) if die != listed => {
                let problem = format!("the die is given twice, as {die} and by its faces");
                let remedy = phrase!["leave out ", Setting::Die, " or ", Setting::Faces];
                Err(Error::new(Code::ConflictingRules, problem, remedy))
            }
            (die, listed) => Ok(die.or(listed)),
        }
    }

    /// Reads a die that was stored, in which a bare list is always of weights.
    pub(crate) fn from_stored(text: &str) -> Result<Self> {
        let not_a_die =
            || Error::new(Code::BadValue, format!("{} is not a die", quoted(text)), FORMS);
        if let Some(list) = text.strip_prefix(FACES_MARK) {
            let faces: Option<Vec<u32>> =
                list.split(',').map(|face| face.trim().parse().ok()).collect();
            return Self::with_faces(&faces.ok_or_else(not_a_die)?);
        }
        if let Some(separator) = [',', ':'].into_iter().find(|&separator| text.contains(separator))
        {
            return Self::weighted(text, separator);
        }
        if text == "6" {
            return Ok(Self::default());
        }
        let (dice, faces) = text.trim().split_once(['d', 'D']).unwrap_or(("", text.trim()));
        match (if dice.is_empty() { Some(1) } else { whole_number(dice) }, whole_number(faces)) {
            (Some(dice), Some(faces)) => Self::summed(dice, faces),
            _ => Err(not_a_die()),
        }
    }

    fn summed(dice: u128, faces: u128) -> Result<Self> {
        if dice == 0 || faces == 0 {
            let problem =
                if dice == 0 { "zero dice give no roll" } else { "a die cannot have zero faces" };
            return Err(Error::new(Code::BadValue, problem, FORMS));
        }
        check_highest(dice.saturating_mul(faces))?;
        let faces = faces as usize;
        // ways[sum], by a sliding window over the ways with one die fewer.
        let mut ways = vec![UBig::ONE];
        for _ in 0..dice {
            let mut window = UBig::ZERO;
            let slide = |sum: usize| {
                window += sum
                    .checked_sub(1)
                    .and_then(|entering| ways.get(entering))
                    .unwrap_or(&UBig::ZERO);
                window -= sum.checked_sub(faces + 1).map_or(&UBig::ZERO, |leaving| &ways[leaving]);
                window.clone()
            };
            ways = (0..ways.len() + faces).map(slide).collect();
        }
        let notation = if dice == 1 { faces.to_string() } else { format!("{dice}d{faces}") };
        Ok(Self(Arc::new(Faces::new(notation, ways)?)))
    }

    fn weighted(list: &str, separator: char) -> Result<Self> {
        let texts: Vec<&str> = list.split(separator).map(str::trim).collect();
        let decimals = texts.iter().map(|text| decimal(text)).collect::<Result<Vec<_>>>()?;
        let places = decimals.iter().map(|&(_, places)| places).max().unwrap_or(0);
        let scaled =
            decimals.into_iter().map(|(digits, own)| digits * UBig::from(10u8).pow(places - own));
        let by_roll = [UBig::ZERO].into_iter().chain(scaled).collect();
        Ok(Self(Arc::new(Faces::new(texts.join(","), by_roll)?)))
    }

    /// The rolls that can come up, in ascending order.
    pub fn rolls(&self) -> &[u32] {
        &self.0.rolls
    }

    /// The numbers on the faces, if the die was [given by those](Die::with_faces).
    pub fn faces(&self) -> Option<&[u32]> {
        self.0.listed.as_deref()
    }

    /// The highest roll that can come up.
    pub fn highest(&self) -> u32 {
        self.0.rolls[self.0.rolls.len() - 1]
    }

    /// The chance of `roll`.
    pub fn chance(&self, roll: u32) -> f64 {
        let Ok(index) = self.0.rolls.binary_search(&roll) else { return 0.0 };
        // The largest total, that of 333d3, is 2^528: well inside a float's range.
        self.0.weights[index].to_f64().value() / self.0.total.to_f64().value()
    }

    /// The weight of each of the rolls, and their sum.
    pub(crate) fn weights(&self) -> (&[UBig], &UBig) {
        (&self.0.weights, &self.0.total)
    }

    /// The die in words, as they follow "Roll" in the rules: "a die of 6 faces".
    pub(crate) fn described(&self) -> String {
        const LONGEST: usize = 60;
        if let Some(faces) = self.faces() {
            return format!("a die or spinner with the numbers {}", listed(faces));
        }
        match self.0.notation.split_once('d') {
            Some((dice, faces)) => format!("{dice} dice of {faces} faces and add them"),
            None if !self.0.notation.contains(',') => {
                format!("a die of {}", counted(self.highest(), "face"))
            }
            None if self.0.notation.len() <= LONGEST => {
                format!("a die with faces weighted {}", self.0.notation)
            }
            None => format!("a weighted die of {} faces", self.highest()),
        }
    }

    /// Whether every roll from 1 to the highest can come up.
    pub(crate) fn has_every_roll(&self) -> bool {
        self.0.rolls.len() - usize::from(self.has_zero()) == self.highest() as usize
    }

    pub(crate) fn has_zero(&self) -> bool {
        self.0.rolls[0] == 0
    }

    /// Whether it is two dice that are added.
    pub(super) fn is_pair(&self) -> bool {
        self.0.notation.starts_with("2d")
    }

    /// Each roll's exact chance in words, if the die was given as weights.
    pub(crate) fn echo_weights(&self) -> Option<String> {
        let chances = self
            .0
            .rolls
            .iter()
            .zip(&self.0.weights)
            .map(|(roll, weight)| format!("{roll}: {weight}/{}", self.0.total));
        let is_weighted = self.0.notation.contains(',') && self.faces().is_none();
        is_weighted.then(|| chances.collect::<Vec<_>>().join(", "))
    }
}

/// Whether `list` looks like the numbers on a die's faces: whole numbers that never decrease and of
/// which none fills over half of it, or 1 to n in any order.
fn may_be_faces(list: &str) -> bool {
    let numbers: Option<Vec<u128>> =
        list.split(',').map(|text| whole_number(text.trim())).collect();
    let Some(numbers) = numbers else { return false };
    let mut counts = BTreeMap::new();
    for &number in &numbers {
        *counts.entry(number).or_insert(0) += 1;
    }
    let is_varied = counts.values().all(|&count| 2 * count <= numbers.len());
    let is_one_to_n = counts.keys().copied().eq(1..=numbers.len() as u128);
    is_varied && (numbers.is_sorted() || is_one_to_n)
}

fn faces_or_weights(list: &str) -> Error {
    const LONGEST_ADVICE: usize = 100;
    let problem = format!("{} may be the numbers on the faces, or their weights", quoted(list));
    let numbers: Vec<&str> = list.split(',').map(str::trim).collect();
    let remedy = if list.len() > LONGEST_ADVICE {
        let as_weights = phrase![Setting::Die, " the weights as a ratio, such as 1:0:3"];
        phrase!["give ", as_weights, ", or ", Setting::Faces, " the faces"]
    } else {
        let as_weights = phrase![Setting::Die.set_to(numbers.join(":")), " for those weights"];
        let as_faces = phrase![Setting::Faces.set_to(numbers.join(",")), " for those faces"];
        phrase!["write ", as_weights, ", or ", as_faces]
    };
    Error::new(Code::Ambiguous, problem, remedy)
}

fn check_highest(roll: u128) -> Result<()> {
    if roll <= limits::HIGHEST_ROLL.into() {
        return Ok(());
    }
    let problem = format!(
        "the die's highest roll is over the limit of {}",
        grouped(limits::HIGHEST_ROLL.into())
    );
    Err(Error::new(Code::TooLarge, problem, "use a smaller die"))
}

/// A decimal's digits as a whole number, and how many of them follow the point.
fn decimal(text: &str) -> Result<(UBig, usize)> {
    let (whole, fraction) = text.split_once('.').unwrap_or((text, ""));
    let digits = [whole, fraction].concat();
    let problem = match whole_number(&digits) {
        Some(value) if digits.len() <= limits::WEIGHT_DIGITS => {
            return Ok((value.into(), fraction.len()));
        }
        Some(_) => {
            format!("the weight {} has more than {} digits", quoted(text), limits::WEIGHT_DIGITS)
        }
        None if text.starts_with('-') => format!("the weight {} is negative", quoted(text)),
        None => format!("{} is not a weight", quoted(text)),
    };
    Err(Error::new(
        Code::BadValue,
        problem,
        "give weights of 0 or more, such as 1,1,2 or 0.25,0.75",
    ))
}

/// Reads a number made only of digits. One too large for the type gives its maximum, which is over
/// every limit.
fn whole_number(text: &str) -> Option<u128> {
    let is_number = !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    is_number.then(|| text.parse().unwrap_or(u128::MAX))
}

impl Default for Die {
    fn default() -> Self {
        static SIX_FACES: LazyLock<Die> =
            LazyLock::new(|| Die::fair(6).expect("six faces are allowed"));
        SIX_FACES.clone()
    }
}

impl FromStr for Die {
    type Err = Error;

    /// Reads `6`, `2d6`, `1:2:3` or `1,1,1,1,1,3`. Decimal weights are read exactly.
    fn from_str(text: &str) -> Result<Self> {
        if may_be_faces(text) { Err(faces_or_weights(text)) } else { Self::from_stored(text) }
    }
}

impl fmt::Display for Die {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let notation = &self.0.notation;
        if may_be_faces(notation) {
            return f.write_str(&notation.replace(',', ":"));
        }
        f.write_str(notation)
    }
}

impl serde::Serialize for Die {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.0.notation)
    }
}

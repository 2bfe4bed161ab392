//! The chart of how long a game lasts: what it shows, and its words.

use super::plot::{Bar, Plot, SIZE, text_attributes};
use crate::budget::Budget;
use crate::message::Result;
use crate::message::english::{grouped, percent};
use crate::snakes::model::Game;
use crate::snakes::stats::{StatsOptions, histogram, quantile, too_much_work};
use crate::svg::Svg;

const MOST_BARS: usize = 48;

impl Game {
    /// A bar chart of the game's length in turns, as SVG. With several players it is of the
    /// [`Race`](crate::snakes::Race), in rounds. Of `options`, only the race and the work matter.
    ///
    /// It can be put inside a page: its root has the class `length-chart`, and it styles nothing else.
    ///
    /// ```
    /// use boardmath::Budget;
    /// use boardmath::snakes::{Game, StatsOptions};
    ///
    /// let mut options = StatsOptions::default();
    /// options.players = Some(4);
    /// let svg = "classic".parse::<Game>()?.to_chart_svg(&options, &Budget::default())?;
    /// assert!(svg.starts_with("<svg") && svg.contains("4 players"));
    /// # Ok::<(), boardmath::Error>(())
    /// ```
    pub fn to_chart_svg(&self, options: &StatsOptions, budget: &Budget) -> Result<String> {
        let options =
            StatsOptions { distribution: true, exact: false, detail: false, ..options.clone() };
        let stats = self.stats(&options, budget)?;
        let (players, pmf, finish_probability) = match stats.race {
            Some(race) => (race.players, race.pmf, race.finish_probability),
            None if stats.partial => return Err(too_much_work(options.work)),
            None => (1, stats.pmf, stats.finish_probability),
        };
        let pmf = pmf.ok_or_else(|| too_much_work(options.work))?;
        let bars = histogram(&pmf, MOST_BARS).unwrap_or_default();
        let is_under_way = !options.at.is_empty();
        Ok(Chart { players, is_under_way, pmf, finish_probability, bars }.to_svg())
    }
}

struct Chart {
    players: u32,
    is_under_way: bool,
    pmf: Vec<f64>,
    finish_probability: f64,
    bars: Vec<Bar>,
}

impl Chart {
    fn to_svg(&self) -> String {
        let part = if self.is_under_way { "rest" } else { "length" };
        let heading = match self.players {
            1 => format!("The {part} of a game for one player"),
            players => format!("The {part} of a game for {players} players"),
        };
        let summary = self.summary();
        let mut svg = Svg::inline(&format!("{heading}. {summary}"), SIZE, "length-chart");
        let middle = SIZE.width / 2.0;
        svg.text(middle, 21, &text_attributes("heading", "middle"), heading);
        svg.text(middle, 41, &text_attributes("remark", "middle"), summary);

        let plot = Plot::around(&self.bars);
        plot.paint_chance_axis(&mut svg, "Share of games");
        for bar in &self.bars {
            plot.paint_bar(&mut svg, bar, &self.bar_title(bar));
        }
        plot.paint_turn_axis(&mut svg, &self.axis_name());
        if let Some(omissions) = self.omissions() {
            svg.text(middle, SIZE.height - 10.0, &text_attributes("remark", "middle"), omissions);
        }
        svg.finish()
    }

    fn unit(&self) -> &'static str {
        if self.players == 1 { "turn" } else { "round" }
    }

    fn summary(&self) -> String {
        let by = |chance| {
            let turn = quantile(&self.pmf, chance)?;
            Some(format!("by {} {}", self.unit(), grouped(turn)))
        };
        match (by(0.5), by(0.9)) {
            (Some(half), Some(most)) => format!("Half end {half}, and 90% {most}."),
            (Some(half), None) => format!("Half end {half}."),
            _ if self.finish_probability == 0.0 => "No game ever ends.".into(),
            _ => format!("Only {} of games ever end.", percent(self.finish_probability, 1)),
        }
    }

    fn axis_name(&self) -> String {
        let name = if self.players == 1 { "Turns to finish" } else { "Rounds until someone wins" };
        match self.bars.first().map(|(turns, _)| turns.end() + 1 - turns.start()) {
            Some(width @ 2..) => format!("{name} ({} to a bar)", grouped(width as u64)),
            _ => name.into(),
        }
    }

    fn bar_title(&self, (turns, chance): &Bar) -> String {
        let [first, last] = [turns.start(), turns.end()].map(|&turn| grouped(turn as u64));
        let unit = self.unit();
        let when = if first == last {
            format!("{unit} {first}")
        } else {
            format!("{unit}s {first} to {last}")
        };
        format!("{} of games end in {when}", percent(*chance, 2))
    }

    /// A remark on the games that lie past the last bar, if there are any.
    fn omissions(&self) -> Option<String> {
        let (last_turns, _) = self.bars.last()?;
        let longer: f64 = self.pmf.iter().skip(last_turns.end() + 1).sum();
        let parts = [(longer, "last longer"), (1.0 - self.finish_probability, "never end")];
        let parts: Vec<String> = parts
            .into_iter()
            .filter(|&(chance, _)| chance > 0.0)
            .map(|(chance, what)| format!("{} {what}", percent(chance, 1)))
            .collect();
        (!parts.is_empty()).then(|| format!("Not shown: {}.", parts.join(" and ")))
    }
}

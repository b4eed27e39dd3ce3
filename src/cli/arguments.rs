//! The command line's grammar.

use std::path::PathBuf;

use clap::builder::PossibleValue;
use clap::{Args, Parser, Subcommand, ValueEnum};

use crate::level::Level;
use crate::round::{Mode, Name, Rules};
use crate::simulate::Strategy;
use crate::snowball::{Cast, OutOfRange, SnowballRules};
use crate::wumpus::Twists;

const EXAMPLES: &str = "\
Examples:
  snowball-wumpus                                  open the title screen
  snowball-wumpus play hunt --level hard           go straight to a round
  snowball-wumpus play hunt --twist echo           change one rule of the hunt
  snowball-wumpus play delve --twist twins,gusty   enter every safe room
  snowball-wumpus play sureshot --cast rabbit      corner a hidden animal
  snowball-wumpus play roundup --level medium      herd the animals together
  snowball-wumpus play wumpus --console --seed 7   play in the terminal
  snowball-wumpus play CODE                        play a friend's round
  snowball-wumpus play --file puzzle.txt           play a puzzle that you wrote
  snowball-wumpus check --file puzzle.txt          grade it, and get its code
  snowball-wumpus replay RECORD                    watch and review a round
  snowball-wumpus scores --json
  snowball-wumpus journey --name Robin
  snowball-wumpus simulate rivals --player coach --games 10000";

fn modes_and_examples() -> String {
    let modes = Mode::ALL.map(|mode| format!("  {:10}{}\n", mode.id(), mode.facts().summary));
    format!("Modes:\n{}\n{EXAMPLES}", modes.concat())
}

/// Lets clap take one of a type's `ALL` by name.
macro_rules! choice {
    ($type:ty, $name:expr) => {
        impl ValueEnum for $type {
            fn value_variants<'a>() -> &'a [Self] {
                &Self::ALL
            }

            fn to_possible_value(&self) -> Option<PossibleValue> {
                Some($name(*self))
            }
        }
    };
}

choice!(Mode, |mode: Mode| PossibleValue::new(mode.id()));
choice!(Level, |level: Level| PossibleValue::new(level.facts().id));
choice!(Strategy, |player: Strategy| PossibleValue::new(player.name()).help(player.facts().1));

#[derive(Parser)]
#[command(version, about, after_help = modes_and_examples())]
pub(super) struct Arguments {
    #[command(subcommand)]
    pub task: Option<Task>,
    /// Where scores, settings and unfinished rounds are kept [default: the platform's data folder]
    #[arg(long, global = true, value_name = "DIR")]
    pub data_dir: Option<PathBuf>,
}

#[derive(Subcommand)]
pub(super) enum Task {
    /// Play a round of a mode, or the round that a game code deals
    Play {
        /// snowball, rivals, pack, sureshot, roundup, wumpus, hunt, delve, or a game code
        #[arg(required_unless_present = "file", value_name = "MODE|CODE")]
        what: Vec<String>,
        /// Play the roundup, hunt or delve that a text file spells out
        #[arg(long, value_name = "LAYOUT", conflicts_with = "what")]
        file: Option<PathBuf>,
        /// Deal by this number, 0 to 4294967295
        #[arg(long, allow_negative_numbers = true, value_name = "N")]
        seed: Option<u32>,
        /// The name for the score file
        #[arg(long, allow_hyphen_values = true)]
        name: Option<Name>,
        /// Play through standard input and output
        #[arg(long)]
        console: bool,
        #[command(flatten)]
        options: ModeOptions,
    },
    /// Print a puzzle's layout, its code and how hard it is, or why it is refused
    Check {
        /// Of a roundup, a hunt or a delve
        #[arg(required_unless_present = "file")]
        code: Vec<String>,
        /// A text file that spells a puzzle out
        #[arg(long, value_name = "LAYOUT", conflicts_with = "code")]
        file: Option<PathBuf>,
        /// As a JSON object
        #[arg(long)]
        json: bool,
    },
    /// Step through a round's record, with a review of each choice
    Replay {
        /// From the end of a round, or the score file's record column
        #[arg(required = true)]
        record: Vec<String>,
        /// Print the round and its review
        #[arg(long)]
        console: bool,
    },
    /// Print the score file
    Scores {
        /// As a JSON array
        #[arg(long)]
        json: bool,
    },
    /// Print a player's stars on both journeys
    Journey {
        /// As in the score file
        #[arg(long, allow_hyphen_values = true)]
        name: Name,
        /// As a JSON array
        #[arg(long)]
        json: bool,
    },
    /// Let a simulated player play many rounds, and print its rates
    Simulate {
        #[arg(ignore_case = true)]
        mode: Mode,
        #[arg(long, ignore_case = true)]
        player: Strategy,
        /// How many rounds
        #[arg(long, allow_negative_numbers = true, value_name = "N")]
        #[arg(value_parser = clap::value_parser!(u64).range(1..))]
        games: u64,
        /// Repeat a run by this number, 0 to 4294967295
        #[arg(long, allow_negative_numbers = true, value_name = "N")]
        seed: Option<u32>,
        /// As a JSON object
        #[arg(long)]
        json: bool,
        /// Add skill and luck (snowball, rivals, pack; slower)
        #[arg(long)]
        review: bool,
        #[command(flatten)]
        options: ModeOptions,
    },
}

#[derive(Args)]
#[command(next_help_heading = "A mode's options")]
pub(super) struct ModeOptions {
    /// snowball, rivals, pack: the grids' width, 3 to 12 [default: 5]
    #[arg(long, value_name = "N", value_parser = within(SnowballRules::SIZES))]
    size: Option<u8>,
    /// snowball, rivals, pack: 1 to 8 [default: 3]
    #[arg(long, value_name = "N", value_parser = within(SnowballRules::TARGETS))]
    targets: Option<u8>,
    /// snowball, rivals, pack: 1 to 99 [default: 20]
    #[arg(long, value_name = "N", value_parser = within(SnowballRules::SNOWBALLS))]
    snowballs: Option<u8>,
    /// snowball, rivals, pack: a target still throws on the turn that it is hit
    #[arg(long)]
    parting_shots: bool,
    /// snowball, rivals, pack: volleys that must hit you, 1 to 5 [default: 1]
    #[arg(long, value_name = "N", value_parser = within(SnowballRules::LIVES))]
    lives: Option<u8>,
    /// sureshot, roundup: animals that must appear, from penguin, rabbit, frog, bear, cat and (sureshot only) fox
    #[arg(long, value_name = "ANIMAL[,ANIMAL]")]
    cast: Option<Cast>,
    /// sureshot, roundup, hunt, delve: the size and difficulty [default: easy]
    #[arg(long, ignore_case = true)]
    level: Option<Level>,
    /// hunt, delve: brood, twins, flood, wrap, deep, echo or gusty, or a mix such as twins,echo
    #[arg(long, value_name = "TWIST[,TWIST]")]
    twist: Option<Twists>,
}

fn within(range: std::ops::RangeInclusive<u8>) -> clap::builder::RangedI64ValueParser<u8> {
    clap::value_parser!(u8).range(i64::from(*range.start())..=i64::from(*range.end()))
}

impl ModeOptions {
    /// The options that were given.
    pub fn given(&self) -> impl Iterator<Item = &'static str> {
        let options = [
            ("size", self.size.is_some()),
            ("targets", self.targets.is_some()),
            ("snowballs", self.snowballs.is_some()),
            ("parting-shots", self.parting_shots),
            ("lives", self.lives.is_some()),
            ("cast", self.cast.is_some()),
            ("level", self.level.is_some()),
            ("twist", self.twist.is_some()),
        ];
        options.into_iter().filter_map(|(option, is_given)| is_given.then_some(option))
    }

    pub fn rules(&self, mode: Mode) -> Result<Rules, String> {
        if let Some(foreign) = self.given().find(|option| !mode.facts().options.contains(option)) {
            return Err(format!("--{foreign} is not an option of {}", mode.id()));
        }
        if let Some(level) = self.level.filter(|level| !mode.facts().levels.contains(level)) {
            return Err(format!("--level {} is not offered for {}", level.facts().id, mode.id()));
        }
        match mode.on(self.level.unwrap_or_default()) {
            Rules::Snowball(rules) => {
                self.applied_to(rules).map(Rules::Snowball).map_err(|fault| fault.to_string())
            }
            Rules::SureShot(puzzle) => {
                let named = puzzle.naming(self.cast.unwrap_or_default());
                named.map(Rules::SureShot).map_err(|fault| fault.to_string())
            }
            Rules::Roundup(rules) => {
                let named = rules.naming(self.cast.unwrap_or_default());
                named.map(Rules::Roundup).map_err(|fault| fault.to_string())
            }
            Rules::Wumpus(rules) => {
                let twisted = rules.with_twists(self.twist.unwrap_or_default());
                twisted.map(Rules::Wumpus).map_err(|fault| fault.to_string())
            }
        }
    }

    fn applied_to(&self, rules: SnowballRules) -> Result<SnowballRules, OutOfRange> {
        Ok(rules
            .with_size(self.size.unwrap_or(rules.size.0))?
            .with_targets(self.targets.unwrap_or(rules.targets))?
            .with_snowballs(self.snowballs.unwrap_or(rules.snowballs))?
            .with_lives(self.lives.unwrap_or(rules.lives))?
            .with_parting_shots(self.parting_shots))
    }
}

//! Hunt the Wumpus for other programs.

use super::game::Wumpus;
use super::rules::command::{Command, Refusal};
use super::rules::facts::WumpusRules;
use super::rules::pieces::true_map;
use crate::game::{BareGame, Outcome, Points, Standing};
use crate::grid::{Direction, Position};

/// A round of classic Hunt the Wumpus, in an ECS world of its own.
///
/// The two `display` methods are free views for the calling program. A player pays for them
/// through [`look`](Self::look) and [`cheat`](Self::cheat).
///
/// ```
/// use snowball_wumpus::GameWorld;
///
/// let mut cave = GameWorld::new(7);
/// println!("{}", cave.display_visible_world());
/// while cave.move_right().is_ok() && cave.am_i_alive() && !cave.have_i_won() {
///     println!("Points: {}", cave.points());
/// }
/// assert_eq!(cave.display_entire_world().lines().count(), 5);
/// ```
pub struct GameWorld(pub(super) BareGame<Wumpus>);

impl GameWorld {
    /// Deals a cave. A seed always gives the same one.
    pub fn new(seed: u32) -> Self {
        Self(BareGame::new(WumpusRules::Classic, seed))
    }

    /// The whole cave, a line a row: `U` player, `W` wumpus, `G` gold, `P` pit, `.` empty.
    pub fn display_entire_world(&self) -> String {
        let map = true_map(&self.0.world);
        self.0.seen.letters(|room| Some(map[room]))
    }

    /// The same map, with `?` for all but the eight rooms around the player.
    pub fn display_visible_world(&self) -> String {
        let map = true_map(&self.0.world);
        self.0.seen.letters(|room| (room.distance(self.player()) == 1).then_some(map[room]))
    }

    /// Pays 2 points for [`display_visible_world`](Self::display_visible_world).
    pub fn look(&mut self) -> Result<String, Refusal> {
        self.apply(Command::Look)?;
        Ok(self.display_visible_world())
    }

    /// Pays 5 points for [`display_entire_world`](Self::display_entire_world).
    pub fn cheat(&mut self) -> Result<String, Refusal> {
        self.apply(Command::Cheat)?;
        Ok(self.display_entire_world())
    }

    /// Moves one room North, for 5 points if the player survives.
    pub fn move_up(&mut self) -> Result<(), Refusal> {
        self.apply(Command::Move(Direction::North))
    }

    /// Moves one room South, for 5 points if the player survives.
    pub fn move_down(&mut self) -> Result<(), Refusal> {
        self.apply(Command::Move(Direction::South))
    }

    /// Moves one room West, for 5 points if the player survives.
    pub fn move_left(&mut self) -> Result<(), Refusal> {
        self.apply(Command::Move(Direction::West))
    }

    /// Moves one room East, for 5 points if the player survives.
    pub fn move_right(&mut self) -> Result<(), Refusal> {
        self.apply(Command::Move(Direction::East))
    }

    /// Whether the player has reached the gold.
    pub fn have_i_won(&self) -> bool {
        self.0.seen.outcome() == Some(Outcome::Win)
    }

    /// False once the player has met a pit or the wumpus.
    pub fn am_i_alive(&self) -> bool {
        self.0.seen.outcome() != Some(Outcome::Loss)
    }

    /// The player's room.
    pub fn player(&self) -> Position {
        self.0.seen.player
    }

    /// Points so far.
    pub fn points(&self) -> Points {
        self.0.seen.points()
    }

    fn apply(&mut self, command: Command) -> Result<(), Refusal> {
        self.0.apply(command)?;
        Ok(())
    }
}

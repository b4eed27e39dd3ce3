//! A round through AT-SPI, as a screen reader on Linux meets it: roles, names and actions.

use std::io::{BufRead, BufReader};
use std::process::Stdio;

use bevy::tasks::block_on;
use zbus::zvariant::{ObjectPath, OwnedObjectPath};
use zbus::{Connection, Proxy, connection};

use super::desktop::{Desktop, Process, eventually};

const ACCESSIBLE: &str = "org.a11y.atspi.Accessible";
/// AT-SPI's numbers.
const BUTTON: u32 = 43;
const STATUS_BAR: u32 = 54;
const TABLE_CELL: u32 = 56;
const ENTRY: u32 = 79;
const FOCUSED: u32 = 1 << 12;

/// An application's name on the bus, and a node's path in it.
#[derive(Clone)]
struct Node(String, OwnedObjectPath);

/// A session bus of the test's own, on which a reader says that it is running.
pub struct Reader {
    bus: Connection,
    pub session_address: String,
    _session: Process,
}

fn connect(address: &str) -> Connection {
    block_on(connection::Builder::address(address).unwrap().build()).unwrap()
}

impl Reader {
    pub fn start(desktop: &Desktop) -> Self {
        let mut daemon = desktop.tool("dbus-daemon");
        daemon.args(["--session", "--nofork", "--print-address"]);
        daemon.env("XDG_RUNTIME_DIR", desktop.home.0.path()).env("GSETTINGS_BACKEND", "memory");
        let daemon = daemon.stdout(Stdio::piped()).stderr(Stdio::null()).spawn();
        let mut daemon = Process(daemon.expect("D-Bus is needed: scripts/test installs it"));
        let mut printed = BufReader::new(daemon.0.stdout.as_mut().unwrap()).lines();
        let session_address = printed.next().unwrap().unwrap();
        let session = connect(&session_address);
        let launcher =
            |part| block_on(Proxy::new(&session, "org.a11y.Bus", "/org/a11y/bus", part)).unwrap();
        for switch in ["IsEnabled", "ScreenReaderEnabled"] {
            block_on(launcher("org.a11y.Status").set_property(switch, true)).unwrap();
        }
        let address: String = block_on(launcher("org.a11y.Bus").call("GetAddress", &())).unwrap();
        Self { bus: connect(&address), session_address, _session: daemon }
    }

    fn proxy(&self, Node(name, path): &Node, interface: &'static str) -> Proxy<'_> {
        block_on(Proxy::new(&self.bus, name.clone(), path.clone(), interface)).unwrap()
    }

    /// A node may go while it is asked, and then has nothing to tell.
    fn below(&self, node: &Node) -> Vec<Node> {
        let children: Vec<(String, OwnedObjectPath)> =
            block_on(self.proxy(node, ACCESSIBLE).call("GetChildren", &())).unwrap_or_default();
        let mut nodes = Vec::new();
        for (name, path) in children {
            let child = Node(name, path);
            nodes.push(child.clone());
            nodes.extend(self.below(&child));
        }
        nodes
    }

    fn with_role(&self, role: u32) -> Vec<Node> {
        let root = ObjectPath::from_static_str_unchecked("/org/a11y/atspi/accessible/root");
        let mut nodes = self.below(&Node("org.a11y.atspi.Registry".to_owned(), root.into()));
        nodes
            .retain(|node| block_on(self.proxy(node, ACCESSIBLE).call("GetRole", &())) == Ok(role));
        nodes
    }

    fn name(&self, node: &Node) -> String {
        block_on(self.proxy(node, ACCESSIBLE).get_property("Name")).unwrap_or_default()
    }

    fn has_focus(&self, node: &Node) -> bool {
        let states: Vec<u32> =
            block_on(self.proxy(node, ACCESSIBLE).call("GetState", &())).unwrap();
        states[0] & FOCUSED != 0
    }

    fn focus(&self, node: &Node) {
        let _: bool =
            block_on(self.proxy(node, "org.a11y.atspi.Component").call("GrabFocus", &())).unwrap();
        eventually("the focus", || self.has_focus(node).then_some(()));
    }

    fn click(&self, node: &Node) {
        let _: bool =
            block_on(self.proxy(node, "org.a11y.atspi.Action").call("DoAction", &0)).unwrap();
    }

    /// What is announced after `cause`.
    fn hear(&self, cause: impl FnOnce()) -> String {
        let status = self.with_role(STATUS_BAR).pop().unwrap();
        let before = self.name(&status);
        cause();
        eventually("an announcement", || Some(self.name(&status)).filter(|now| *now != before))
    }
}

fn animals_in(words: &str) -> usize {
    let words = words.to_lowercase();
    ["penguin", "rabbit", "frog", "bear"].iter().map(|animal| words.matches(animal).count()).sum()
}

#[test]
fn a_roundup_is_won_by_asking_what_each_throw_would_do() {
    let desktop = Desktop::new().familiar();
    let reader = Reader::start(&desktop);
    let mut command = desktop.command("play NWJ-Q2B-M2N");
    command.env("DBUS_SESSION_BUS_ADDRESS", &reader.session_address);
    let game = desktop.open_with(command);
    let cells =
        eventually("a grid", || Some(reader.with_role(TABLE_CELL)).filter(|all| all.len() == 25));
    let animals: usize = cells.iter().map(|cell| animals_in(&reader.name(cell))).sum();

    let leaves_one_group = |cell: &&Node| {
        reader.focus(cell);
        let foretold = reader.hear(|| game.keys("d"));
        let dealt_with =
            foretold.split('.').filter(|it| it.ends_with("hit") || it.contains("together"));
        dealt_with.map(animals_in).sum::<usize>() == animals
    };
    let first = cells.iter().find(leaves_one_group).unwrap();
    let told = reader.hear(|| reader.click(first));
    assert!(told.starts_with("You throw at"), "{told}");
    let described = block_on(reader.proxy(first, ACCESSIBLE).get_property("Description"));
    assert_eq!(described, Ok(told), "this is what Orca speaks");
    game.at_rest();
    reader.click(cells.iter().find(|cell| animals_in(&reader.name(cell)) > 0).unwrap());
    game.reach("You win!");
    game.expect_results(&["Kit 100 roundup win"]);

    let is_next = |button: &Node| reader.has_focus(button) && reader.name(button) == "New deal";
    reader.click(&eventually("the next thing", || {
        reader.with_role(BUTTON).into_iter().find(is_next)
    }));
    eventually("another round", || game.place().filter(|place| place != "You win!"));
}

#[test]
fn a_newcomer_gives_a_name() {
    let desktop = Desktop::new();
    let reader = Reader::start(&desktop);
    let mut command = desktop.command("");
    command.env("DBUS_SESSION_BUS_ADDRESS", &reader.session_address);
    let game = desktop.open_with(command);
    let button = |name: &str| {
        eventually(name, || {
            reader.with_role(BUTTON).into_iter().find(|button| reader.name(button) == name)
        })
    };
    reader.click(&button("Who is playing?"));
    let field = eventually("the field", || reader.with_role(ENTRY).pop());
    game.keys("A d a");
    eventually("the name in it", || {
        let text = reader.proxy(&field, "org.a11y.atspi.Text");
        block_on(text.call("GetText", &(0, -1))).ok().filter(|typed: &String| typed == "Ada")
    });
    game.keys("Return");
    button("Player: Ada");
}

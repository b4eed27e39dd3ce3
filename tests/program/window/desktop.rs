//! A private X display with a window manager, and the game running on it.

use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use super::screen::{Area, Colour, Screen};
use crate::support::Home;

/// Generous, since it only ever runs out in a test that fails.
const PATIENCE: Duration = Duration::from_secs(60);
const NO_DECORATIONS: &str = "<openbox_config xmlns='http://openbox.org/3.4/rc'>\
    <theme><keepBorder>no</keepBorder></theme>\
    <keyboard><keybind key='A-F4'><action name='Close'/></keybind>\
    <keybind key='A-F10'><action name='ToggleMaximize'/></keybind></keyboard><applications>\
    <application class='*'><decor>no</decor></application></applications></openbox_config>";

pub struct Process(pub Child);

impl Drop for Process {
    fn drop(&mut self) {
        // It may have ended already.
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

pub fn eventually<T>(what: &str, mut attempt: impl FnMut() -> Option<T>) -> T {
    let start = Instant::now();
    loop {
        if let Some(found) = attempt() {
            return found;
        }
        assert!(start.elapsed() < PATIENCE, "gave up waiting for {what}");
        pause(0.05);
    }
}

pub fn pause(seconds: f32) {
    std::thread::sleep(Duration::from_secs_f32(seconds));
}

pub struct Desktop {
    pub home: Home,
    display: String,
    manager: Option<Process>,
    server: Child,
}

impl Drop for Desktop {
    fn drop(&mut self) {
        self.manager = None;
        // Asked politely, the server removes its socket.
        let _ = Command::new("kill").arg(self.server.id().to_string()).status();
        let _ = self.server.wait();
    }
}

impl Desktop {
    pub fn new() -> Self {
        Self::of_size("1280x800")
    }

    /// For a player who has already seen the how-to-play cards.
    pub fn familiar(self) -> Self {
        let settings = "version = 1\nname = 'Kit'\nintroduced = ['snowball', 'rivals', 'pack', 'wumpus', 'hunt', 'delve', 'sureshot', 'roundup', 'rabbit']\nauto_explore = false";
        fs::write(self.home.file("settings.toml"), settings).unwrap();
        self
    }

    pub fn of_size(size: &str) -> Self {
        let mut server = Command::new("Xvfb")
            .args([
                "-displayfd",
                "1",
                "-nolisten",
                "tcp",
                "-noreset",
                "-screen",
                "0",
                &format!("{size}x24"),
            ])
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .expect("Xvfb is needed: scripts/test installs it");
        let number = BufReader::new(server.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let mut desktop =
            Self { home: Home::new(), display: format!(":{number}"), manager: None, server };
        let config = desktop.home.file("openbox.xml");
        fs::write(&config, NO_DECORATIONS).unwrap();
        let mut manager = desktop.tool("openbox");
        manager.arg("--config-file").arg(config).stdout(Stdio::null()).stderr(Stdio::null());
        desktop.manager = Some(Process(manager.spawn().unwrap()));
        eventually("the window manager", || desktop.try_xdotool("get_num_desktops"));
        desktop
    }

    pub fn tool(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.env("DISPLAY", &self.display).env("LC_ALL", "C.UTF-8");
        command
    }

    pub fn try_xdotool(&self, words: &str) -> Option<String> {
        let output = self.tool("xdotool").args(words.split_whitespace()).output().unwrap();
        output.status.success().then(|| String::from_utf8_lossy(&output.stdout).trim().to_owned())
    }

    pub fn command(&self, arguments: &str) -> Command {
        let mut command = self.home.command(arguments);
        command
            .env("DISPLAY", &self.display)
            .env("WINIT_X11_SCALE_FACTOR", "1")
            .env("LC_ALL", "C.UTF-8");
        command
    }

    pub fn open(&self, arguments: &str) -> Game<'_> {
        self.open_with(self.command(arguments))
    }

    pub fn open_with(&self, mut command: Command) -> Game<'_> {
        let log =
            File::options().create(true).append(true).open(self.home.file("output.log")).unwrap();
        let process =
            Process(command.stdout(log.try_clone().unwrap()).stderr(log).spawn().unwrap());
        let search = format!("search --onlyvisible --pid {}", process.0.id());
        let window = eventually("the window", || self.try_xdotool(&search));
        let game = Game { desktop: self, window, process };
        game.xdotool(&format!("windowactivate --sync {} mousemove 0 0", game.window));
        game.see("a picture", |screen| {
            (screen.brightness((screen.width / 2, 10)) > 0).then_some(())
        });
        game
    }
}

pub struct Game<'a> {
    pub desktop: &'a Desktop,
    pub window: String,
    pub process: Process,
}

impl Game<'_> {
    pub fn xdotool(&self, words: &str) {
        self.desktop.try_xdotool(words).unwrap_or_else(|| panic!("xdotool {words} failed"));
    }

    pub fn keys(&self, keys: &str) {
        self.xdotool(&format!("key --delay 0 {keys}"));
    }

    pub fn type_text(&self, text: &str) {
        assert!(
            self.desktop
                .tool("xdotool")
                .args(["type", "--delay", "0", &text.replace('\n', "\r")])
                .status()
                .unwrap()
                .success()
        );
    }

    pub fn point(&self, (x, y): (usize, usize)) {
        self.xdotool(&format!("mousemove --window {} {x} {y}", self.window));
    }

    pub fn click(&self, at: (usize, usize)) {
        self.point(at);
        self.xdotool("sleep 0.05 click 1");
    }

    pub fn resize(&self, width: usize, height: usize) {
        self.xdotool(&format!("windowmove {0} 0 0 windowsize {0} {width} {height}", self.window));
        self.see(&format!("a size of {width}×{height}"), |screen| {
            (screen.width == width && screen.height == height).then_some(())
        });
    }

    /// Where the title says that the player is.
    pub fn place(&self) -> Option<String> {
        let title = self.desktop.try_xdotool(&format!("getwindowname {}", self.window))?;
        Some(title.split_once(" - ").map_or("Title", |(place, _)| place).to_owned())
    }

    pub fn reach(&self, place: &str) {
        eventually(place, || self.place().filter(|now| now == place));
    }

    pub fn screen(&self) -> Screen {
        Screen::from_ppm(&eventually("a screenshot", || {
            // If the window is gone, `import` waits for ever for someone to pick another.
            let mut import = self.desktop.tool("timeout");
            import.args(["30", "import"]);
            let output = import
                .args(["-silent", "-window", &self.window, "-depth", "8", "ppm:-"])
                .output()
                .unwrap();
            output.status.success().then_some(output.stdout)
        }))
    }

    pub fn see<T>(&self, what: &str, find: impl Fn(&Screen) -> Option<T>) -> T {
        eventually(what, || find(&self.screen()))
    }

    pub fn at_rest(&self) -> Screen {
        eventually("the picture to rest", || {
            let before = self.screen();
            pause(0.4);
            (before == self.screen()).then_some(before)
        })
    }

    pub fn board(&self, frame: Colour) -> Area {
        eventually("a board", || self.at_rest().board(frame))
    }

    /// Waits until the stored round's commands are exactly these.
    pub fn expect_commands(&self, commands: &str) {
        let ending = format!(":{commands}\"");
        eventually(commands, || {
            self.desktop.home.text("unfinished-1.toml").contains(&ending).then_some(())
        });
    }

    pub fn expect_results(&self, results: &[&str]) {
        let home = &self.desktop.home;
        eventually("the scores", || (home.scores().len() >= results.len()).then_some(()));
        assert_eq!(home.results(), results);
    }

    pub fn clipboard(&self) -> String {
        eventually("the clipboard", || {
            let output = self
                .desktop
                .tool("xclip")
                .args(["-out", "-selection", "clipboard"])
                .output()
                .unwrap();
            String::from_utf8(output.stdout).ok().filter(|text| !text.is_empty())
        })
    }

    pub fn resident_megabytes(&self) -> usize {
        let status = fs::read_to_string(format!("/proc/{}/status", self.process.0.id())).unwrap();
        let line = status.lines().find(|line| line.starts_with("VmRSS")).unwrap();
        line.split_whitespace().nth(1).unwrap().parse::<usize>().unwrap() / 1024
    }

    pub fn is_running(&mut self) -> bool {
        self.process.0.try_wait().unwrap().is_none()
    }
}

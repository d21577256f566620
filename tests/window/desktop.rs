//! A private X server, the real binary on it, real input, and its real pixels.

use std::{
    fs,
    io::{BufRead, BufReader},
    path::{Path, PathBuf},
    process::{Child, Command, Stdio},
    thread,
    time::{Duration, Instant},
};

use tempfile::TempDir;

/// Only a hang takes this long.
const HANG: Duration = Duration::from_secs(60);

/// A child that does not outlive its test.
struct Process(Child);

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

pub struct Desktop {
    app: Option<Process>,
    _server: Process,
    display: String,
    window: String,
    home: TempDir,
}

/// The smallest rectangle around some pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Area {
    pub left: u32,
    pub top: u32,
    pub right: u32,
    pub bottom: u32,
}

pub struct Screenshot {
    pixels: Vec<u32>,
    width: u32,
}

impl Screenshot {
    pub fn at(&self, (x, y): (u32, u32)) -> u32 {
        self.pixels[(y * self.width + x) as usize]
    }

    /// The bounds of the longest horizontal runs of a colour, such as a frame's top and bottom.
    pub fn frame_of(&self, colour: u32) -> Option<Area> {
        let mut runs = Vec::new();
        for (y, row) in (0..).zip(self.pixels.chunks(self.width as usize)) {
            let mut left = 0;
            for run in row.chunk_by(|a, b| a == b) {
                let right = left + run.len() as u32;
                runs.extend((run[0] == colour).then_some(Area {
                    left,
                    top: y,
                    right,
                    bottom: y + 1,
                }));
                left = right;
            }
        }
        let longest =
            runs.iter().map(|run| run.right - run.left).max().filter(|&length| length > 100)?;
        runs.into_iter()
            .filter(|run| run.right - run.left == longest)
            .reduce(|first, last| Area { bottom: last.bottom, ..first })
    }

    pub fn has_within(&self, area: Area, colour: u32) -> bool {
        (area.top..area.bottom).any(|y| (area.left..area.right).any(|x| self.at((x, y)) == colour))
    }
}

impl Desktop {
    pub fn new(width: u32, height: u32) -> Self {
        let home = TempDir::new().unwrap();
        fs::create_dir(home.path().join("work")).unwrap();
        let screen = format!("{width}x{height}x24");
        let mut server = Command::new("Xvfb");
        server
            .args(["-displayfd", "1", "-noreset", "-nocursor", "-screen", "0", &screen, "-fbdir"])
            .arg(home.path());
        let mut server = Process(
            server
                .stdout(Stdio::piped())
                .stderr(Stdio::null())
                .spawn()
                .expect("Xvfb: see tests/run"),
        );
        let number =
            BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Self {
            app: None,
            _server: server,
            display: format!(":{number}"),
            window: String::new(),
            home,
        }
    }

    /// The folder that the app starts in, which is empty at first.
    pub fn folder(&self) -> PathBuf {
        self.home.path().join("work")
    }

    /// The binary, with nothing of the real user's desktop or settings.
    pub fn command(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_sudoku-scope"));
        command.args(arguments).current_dir(self.folder()).env_clear();
        command
            .env("DISPLAY", &self.display)
            .env("HOME", self.home.path())
            .env("WINIT_X11_SCALE_FACTOR", "1");
        command
    }

    pub fn launch(&mut self, arguments: &[&str]) {
        self.launch_command(self.command(arguments));
    }

    pub fn launch_command(&mut self, mut command: Command) {
        let log = fs::File::create(self.home.path().join("log")).unwrap();
        self.app =
            Some(Process(command.stdout(log.try_clone().unwrap()).stderr(log).spawn().unwrap()));
        let search = || self.xdotool(&["search", "--onlyvisible", "--name", "Sudoku Scope"]);
        self.window = self.wait("the window", || search().lines().next().map(str::to_owned));
        self.xdotool(&[
            "windowmove",
            &self.window,
            "0",
            "0",
            "windowfocus",
            "--sync",
            &self.window,
        ]);
    }

    /// Everything that the app has printed.
    pub fn log(&self) -> String {
        fs::read_to_string(self.home.path().join("log")).unwrap()
    }

    fn xdotool(&self, arguments: &[&str]) -> String {
        let mut xdotool = Command::new("xdotool");
        let output =
            xdotool.args(arguments).env("DISPLAY", &self.display).env("LC_ALL", "C.UTF-8").output();
        String::from_utf8_lossy(&output.expect("xdotool: see tests/run").stdout).trim().to_owned()
    }

    pub fn wait<T>(&self, what: &str, mut find: impl FnMut() -> Option<T>) -> T {
        let start = Instant::now();
        loop {
            match find() {
                Some(found) => return found,
                None => assert!(
                    start.elapsed() < HANG,
                    "no sign of {what} in “{}”\n{}",
                    self.title(),
                    self.log()
                ),
            }
            thread::sleep(Duration::from_millis(50));
        }
    }

    pub fn title(&self) -> String {
        self.xdotool(&["getwindowname", &self.window])
    }

    pub fn expect_title(&self, state: &str) {
        self.wait(state, || (self.title() == format!("{state} — Sudoku Scope")).then_some(()));
    }

    pub fn keys(&self, keys: &str) {
        self.xdotool(&["key"].into_iter().chain(keys.split(' ')).collect::<Vec<_>>());
    }

    pub fn enter_path(&self, path: &Path) {
        self.xdotool(&["type", path.to_str().unwrap()]);
        self.keys("Return");
    }

    pub fn click(&self, (x, y): (u32, u32)) {
        self.click_button(x, y, 1);
    }

    pub fn click_button(&self, x: u32, y: u32, button: u32) {
        self.xdotool(&["mousemove", &x.to_string(), &y.to_string(), "click", &button.to_string()]);
    }

    pub fn size(&self) -> (u32, u32) {
        let geometry = self.xdotool(&["getwindowgeometry", &self.window]);
        let (width, height) = geometry.rsplit(' ').next().unwrap().split_once('x').unwrap();
        (width.parse().unwrap(), height.parse().unwrap())
    }

    /// The text of every draft that is kept.
    pub fn drafts(&self) -> String {
        let files = fs::read_dir(self.home.path().join(".config/sudoku-scope/drafts"));
        files
            .into_iter()
            .flatten()
            .flatten()
            .filter_map(|file| fs::read_to_string(file.path()).ok())
            .collect()
    }

    /// Waits for the app to end.
    pub fn signal(&mut self, name: &str) {
        let mut app = self.app.take().unwrap();
        Command::new("sh").args(["-c", &format!("kill -{name} {}", app.0.id())]).status().unwrap();
        self.wait("the exit", || app.0.try_wait().unwrap());
    }

    pub fn resize(&self, width: u32, height: u32) {
        let (width, height) = (width.to_string(), height.to_string());
        self.xdotool(&[
            "windowsize",
            &self.window,
            &width,
            &height,
            "windowmove",
            &self.window,
            "0",
            "0",
        ]);
    }

    /// Reads the server's frame buffer, which it keeps in a file in XWD format.
    pub fn screenshot(&self) -> Screenshot {
        let dump = fs::read(self.home.path().join("Xvfb_screen0")).unwrap();
        let field = |index: usize| u32::from_be_bytes(dump[4 * index..][..4].try_into().unwrap());
        let (header_bytes, bytes_per_line, palette_entries) = (field(0), field(12), field(19));
        let (pixels, _) = dump[(header_bytes + 12 * palette_entries) as usize..].as_chunks();
        Screenshot {
            pixels: pixels.iter().map(|&pixel| u32::from_le_bytes(pixel) & 0xff_ffff).collect(),
            width: bytes_per_line / 4,
        }
    }

    pub fn expect_exit(&mut self) {
        let mut app = self.app.take().unwrap();
        let status = self.wait("the exit", || app.0.try_wait().unwrap());
        assert_eq!((status.code(), self.log().as_str()), (Some(0), ""));
    }
}

//! A program on a pseudo-terminal, and the screen that its output makes.

pub use crate::command::ESPEJOS;
use rustix::fs::{Mode, OFlags};
use rustix::process::{kill_process, Pid, Signal};
use rustix::termios::{tcflow, Action};
use std::io::Write;
use std::num::NonZeroU16;
use std::ops::{Deref, DerefMut};
use test_terminal::{portable_pty::PtySize, vt100, CommandBuilder, Terminal};
use vt100::{MouseProtocolMode, Screen};

pub const QUESTION: &str = "Modo debug (con tablero precargado)? (S/N)";
pub const PROMPT: &str = "Introduce Mf,c para marcar R S o Lz para disparar:";

pub struct Session(Terminal);

impl Deref for Session {
    type Target = Terminal;

    fn deref(&self) -> &Terminal {
        &self.0
    }
}

impl DerefMut for Session {
    fn deref_mut(&mut self) -> &mut Terminal {
        &mut self.0
    }
}

/// `program`, set up as in a colour terminal. Its state folder cannot be made, so that no test
/// touches the real one.
pub fn command(program: &str, arguments: &[&str]) -> CommandBuilder {
    let mut command = CommandBuilder::new(program);
    command.args(arguments);
    command.env_remove("NO_COLOR");
    command.env("LC_ALL", "C.UTF-8");
    command.env("XDG_STATE_HOME", "/dev/null");
    command.env("TERM", "xterm-256color");
    command
}

fn size(cols: u16, rows: u16) -> PtySize {
    PtySize { cols, rows, ..PtySize::default() }
}

fn positive(count: u16) -> NonZeroU16 {
    count.try_into().unwrap()
}

impl Session {
    pub fn start(command: CommandBuilder, columns: u16, rows: u16) -> Self {
        Self(Terminal::start(command, columns, rows))
    }

    /// The game at 80×24 on the debug board, waiting for its first command.
    pub fn debug_game(arguments: &[&str]) -> Self {
        let mut session = Self::start(command(ESPEJOS, arguments), 80, 24);
        session.choose_debug_board();
        session
    }

    pub fn choose_debug_board(&mut self) {
        self.wait_for(QUESTION);
        self.type_keys("S");
        self.wait_for_line("");
    }

    pub fn screen(&self) -> &Screen {
        self.parser.screen()
    }

    pub fn cell(&self, row: u16, column: u16) -> &vt100::Cell {
        self.screen().cell(row, column).unwrap()
    }

    pub fn pid(&self) -> u32 {
        self.child.process_id().unwrap()
    }

    pub fn type_keys(&mut self, keys: &str) {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
    }

    pub fn click(&mut self, row: u16, column: u16) {
        self.type_keys(&format!("\x1b[<0;{0};{1}M\x1b[<0;{0};{1}m", column + 1, row + 1));
    }

    /// Makes the terminal take no more output, as flow control or a dead connection does.
    pub fn stall(&self) {
        let (name, flags) = (self.device.tty_name().unwrap(), OFlags::RDWR | OFlags::NOCTTY);
        let device = rustix::fs::open(name, flags, Mode::empty()).unwrap();
        tcflow(device, Action::OOff).unwrap();
    }

    /// Waits for the program to end, and gives its exit status.
    pub fn status(&mut self) -> u32 {
        self.wait().unwrap()
    }

    /// Scribbles on the window, as another program might.
    pub fn scribble(&mut self) {
        self.parser.process(b"\x1b[2J\x1b[HMessage from root");
    }

    pub fn signal(&self, signal: Signal) {
        kill_process(Pid::from_raw(self.pid() as i32).unwrap(), signal).unwrap();
    }

    /// Signals the program that a shell is running.
    pub fn signal_foreground(&self, signal: Signal) {
        let leader = self.device.process_group_leader().and_then(Pid::from_raw);
        kill_process(leader.unwrap(), signal).unwrap();
    }

    /// Resizes the window, and wipes it as a terminal that reflows its lines might.
    pub fn resize(&mut self, columns: u16, rows: u16) {
        self.parser.screen_mut().set_size(positive(rows), positive(columns));
        self.parser.process(b"\x1b[2J");
        self.device.resize(size(columns, rows)).unwrap();
    }

    pub fn wait_until(&mut self, is_ready: impl Fn(&Screen) -> bool) {
        while !is_ready(self.screen()) {
            assert!(self.read().unwrap(), "the program ended at\n{}", self.screen().contents());
        }
    }

    pub fn wait_for(&mut self, text: &str) {
        self.wait_until(|screen| screen.contents().contains(text));
    }

    /// Waits until the input line holds exactly `line`, with the cursor after it.
    pub fn wait_for_line(&mut self, line: &str) {
        self.wait_until(|screen| {
            screen.contents_between(23, 54, 23, 80).trim_end() == line
                && screen.cursor_position() == (23, 54 + line.len() as u16)
                && !screen.hide_cursor()
        });
    }

    /// Waits until `text` stands at that place.
    pub fn wait_for_at(&mut self, row: u16, column: u16, text: &str) {
        self.wait_until(|screen| screen.contents_between(row, column, row, 80).starts_with(text));
    }

    /// Waits for the program to end, checks that it left the terminal as it found it, and gives
    /// its exit status.
    pub fn finish(&mut self) -> u32 {
        let status = self.status();
        self.assert_screen_restored();
        assert!(self.has_its_first_modes() && !self.screen().bracketed_paste());
        status
    }

    pub fn assert_screen_restored(&self) {
        let screen = self.screen();
        assert!(!screen.alternate_screen() && !screen.hide_cursor() && !screen.inverse());
        assert_eq!([screen.fgcolor(), screen.bgcolor()], [vt100::Color::Default; 2]);
        assert_eq!(screen.mouse_protocol_mode(), MouseProtocolMode::None);
    }
}

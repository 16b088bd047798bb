//! The title page, and the copyright page behind it.

use super::block::Block;
use super::design::Design;
use super::frame::{Frame, DARK_GREY};
use super::press::THINNEST_LINE;
use crate::drawing::{Drawing, Scale, Style, SMALLEST_GOOD_ROOM};
use crate::figure::Figure;
use crate::pdf::Sheet;
use crate::picture::BLACK;

pub struct TitlePages {
    frame: Frame,
    title: Block,
    subtitle: Block,
    author: Block,
    /// The title and the author again, and the user's copyright notice.
    notice: Block,
}

impl TitlePages {
    /// These pages, unless their texts do not fit.
    pub fn new(design: &Design, frame: Frame) -> Option<Self> {
        let (width, height) = (frame.width(), frame.height());
        let fit = |text: &str, typeface, size: f64, share: f64| {
            Block::fit(text, typeface, frame.scaled(size), (0.94 * width, share * height))
        };
        let names = format!("{}\n{}", design.title.replace('\n', " "), design.author);
        let notice = format!("{}\n\n{}", names.trim_end(), design.copyright);
        let pages = Self {
            frame,
            title: fit(&design.title, &design.bold, 17.0, 0.24),
            subtitle: fit(&design.subtitle, &design.regular, 7.0, 0.1),
            author: fit(&design.author, &design.bold, 7.0, 0.08),
            notice: fit(notice.trim_end(), &design.regular, 3.6, 1.0),
        };
        let (top, bottom) = pages.free_space();
        (top <= bottom && pages.notice.height() <= height).then_some(pages)
    }

    /// The title page has the book's `cover_maze` between its texts, if there is space for it.
    pub fn draw_title(&self, sheet: &mut Sheet, cover_maze: (Figure, Style)) {
        let (frame, (top, bottom)) = (self.frame, self.free_space());
        self.title.write_centred(sheet, frame.middle(self.top()), BLACK);
        self.subtitle.write_centred(sheet, frame.middle(top - self.subtitle.height()), DARK_GREY);
        self.author.write_centred(sheet, frame.middle(bottom), BLACK);

        let (figure, style) = cover_maze;
        let space = (0.84 * frame.width(), (0.82 * (bottom - top)).max(5.0));
        let style = Style { thinnest_line: THINNEST_LINE, ..style };
        let drawing = Drawing::new(figure, Scale::Within(space), style);
        if drawing.room >= SMALLEST_GOOD_ROOM {
            sheet.draw(&drawing, frame.middle((top + bottom) / 2.0));
        }
    }

    pub fn draw_copyright(&self, sheet: &mut Sheet) {
        let top = self.frame.height() - self.notice.height();
        self.notice.write_centred(sheet, self.frame.middle(top), BLACK);
    }

    fn top(&self) -> f64 {
        0.07 * self.frame.height()
    }

    /// From under the subtitle to above the author.
    fn free_space(&self) -> (f64, f64) {
        let texts = self.title.height() + self.subtitle.height_with(self.frame.scaled(4.0));
        (self.top() + texts, 0.97 * self.frame.height() - self.author.height())
    }
}

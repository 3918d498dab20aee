//! Words and shapes over the game, laid out for 1280 by 720 and scaled to the window.

use fyrox::{
    core::{algebra::Vector2, color::Color, math::Rect, pool::Handle, visitor::prelude::*},
    gui::{
        BuildContext, HorizontalAlignment, Thickness, UiContainer, UiNode, UserInterface, VerticalAlignment,
        border::BorderBuilder,
        brush::Brush,
        canvas::CanvasBuilder,
        formatted_text::WrapMode,
        screen::ScreenBuilder,
        stack_panel::StackPanelBuilder,
        text::TextBuilder,
        vector_image::{Primitive, VectorImageBuilder},
        widget::{WidgetBuilder, WidgetMessage},
    },
};
use std::hash::{DefaultHasher, Hash, Hasher};

/// A layer of the screen that is drawn again only when what it shows has changed.
#[derive(Debug, Default, Visit)]
#[visit(optional)]
pub struct Overlay {
    ui: Handle<UserInterface>,
    content: Handle<UiNode>,
    #[visit(skip)]
    shown: Option<u64>,
}

impl Overlay {
    /// Layers lie over one another in the order in which they are first shown.
    pub fn show(&mut self, uis: &mut UiContainer, what: impl Hash, draw: impl FnOnce(&mut Painter)) {
        if !uis.is_valid_handle(self.ui) {
            *self = Self { ui: uis.add(UserInterface::new(Painter::PAGE)), ..Default::default() };
        }
        let ui = &mut uis[self.ui];
        let (screen, mut hasher) = (ui.screen_size(), DefaultHasher::new());
        (what, screen.x as u32, screen.y as u32).hash(&mut hasher);
        if self.shown.replace(hasher.finish()) == self.shown {
            return;
        }
        if self.content.is_some() {
            ui.send(self.content, WidgetMessage::Remove);
            // Nothing here listens, and the old drawing has to be gone before the next frame.
            while ui.poll_message().is_some() {}
        }
        let scale = Painter::scale_for(screen);
        let mut painter =
            Painter { ctx: ui.build_ctx(), scale, size: screen / scale, placed: Vec::new(), cards: Vec::new() };
        draw(&mut painter);
        let canvas = CanvasBuilder::new(WidgetBuilder::new().with_children(painter.placed)).build(&mut painter.ctx);
        let all = WidgetBuilder::new().with_child(canvas).with_children(painter.cards);
        self.content = ScreenBuilder::new(all).build(&mut painter.ctx).to_base();
    }

    /// Shows nothing.
    pub fn clear(&mut self, uis: &mut UiContainer) {
        self.show(uis, (), |_| {});
    }
}

/// Draws on an [`Overlay`]. A box is its left, top, width and height.
pub struct Painter<'a> {
    ctx: BuildContext<'a>,
    scale: f32,
    /// Of the screen: [`Self::PAGE`], or more along one side.
    pub size: Vector2<f32>,
    placed: Vec<Handle<UiNode>>,
    cards: Vec<Handle<UiNode>>,
}

/// A piece of text, its height and its colour.
pub type Words<'a> = (&'a str, f32, Color);

impl Painter<'_> {
    /// The least room that there is.
    pub const PAGE: Vector2<f32> = Vector2::new(1280.0, 720.0);
    /// For headings and for what is chosen.
    pub const GOLD: Color = Color::opaque(255, 214, 130);
    /// Behind words.
    pub const NIGHT: Color = Color::from_rgba(14, 18, 40, 225);
    /// Behind words that say what went wrong.
    pub const TROUBLE: Color = Color::opaque(120, 16, 24);

    /// Pixels to a unit of the page.
    pub fn scale_for(screen: Vector2<f32>) -> f32 {
        screen.component_div(&Self::PAGE).min().max(0.1)
    }

    fn widget_at(&self, [left, top, width, height]: [f32; 4]) -> WidgetBuilder {
        let corner = (Vector2::new(left, top) * self.scale).map(f32::round);
        let widget = WidgetBuilder::new().with_desired_position(corner);
        widget.with_width((width * self.scale).round()).with_height((height * self.scale).round())
    }

    fn text(&self, widget: WidgetBuilder, (text, height, colour): Words) -> TextBuilder {
        TextBuilder::new(widget.with_foreground(Brush::Solid(colour).into()))
            .with_text(text)
            .with_font_size((height * self.scale).round().max(6.0).into())
            // Dark words are on a light ground, where a shadow would only blur them.
            .with_shadow(colour.r > 100)
            .with_shadow_brush(Brush::Solid(Color::BLACK.with_new_alpha(colour.a / 2)))
    }

    /// Text in the middle of a box's height.
    pub fn label(&mut self, at: [f32; 4], words: Words, side: HorizontalAlignment) {
        let text = self.text(self.widget_at(at), words).with_horizontal_text_alignment(side).with_wrap(WrapMode::Word);
        self.placed.push(text.with_vertical_text_alignment(VerticalAlignment::Center).build(&mut self.ctx).to_base());
    }

    /// One line of text round this point, on a dark ground that is about as wide, so that it reads against any sky.
    pub fn tag(&mut self, [x, y]: [f32; 2], words @ (text, height, colour): Words) {
        let (width, tall) = (height * (0.5 * text.chars().count() as f32 + 1.2), height * 1.45);
        if !text.is_empty() {
            let ground = Self::NIGHT.with_new_alpha((f32::from(colour.a) * 0.7) as u8);
            self.plate([x - width / 2.0, y - tall / 2.0, width, tall], ground, height / 3.0);
            self.label([x - width, y - tall / 2.0, 2.0 * width, tall], words, HorizontalAlignment::Center);
        }
    }

    /// A filled box, with corners of this radius.
    pub fn plate(&mut self, at: [f32; 4], fill: Color, radius: f32) {
        let plate = BorderBuilder::new(self.widget_at(at).with_background(Brush::Solid(fill).into()))
            .with_stroke_thickness(Thickness::zero().into())
            .with_corner_radius((radius * self.scale).into());
        self.placed.push(plate.build(&mut self.ctx).to_base());
    }

    /// Lines, discs and triangles of one colour.
    pub fn shapes(&mut self, colour: Color, shapes: impl IntoIterator<Item = Primitive>) {
        let by = self.scale;
        let scaled = |shape| match shape {
            Primitive::Triangle { points } => Primitive::Triangle { points: points.map(|point| point * by) },
            Primitive::Line { begin, end, thickness } => {
                Primitive::Line { begin: begin * by, end: end * by, thickness: thickness * by }
            }
            Primitive::Circle { center, radius, segments } => {
                Primitive::Circle { center: center * by, radius: radius * by, segments }
            }
            Primitive::WireCircle { center, radius, thickness, segments } => {
                Primitive::WireCircle { center: center * by, radius: radius * by, thickness: thickness * by, segments }
            }
            Primitive::Rectangle { rect, thickness } => Primitive::Rectangle {
                rect: Rect { position: rect.position * by, size: rect.size * by },
                thickness: thickness * by,
            },
            Primitive::RectangleFilled { rect } => {
                Primitive::RectangleFilled { rect: Rect { position: rect.position * by, size: rect.size * by } }
            }
        };
        let whole = self.widget_at([0.0, 0.0, self.size.x, self.size.y]).with_foreground(Brush::Solid(colour).into());
        let image = VectorImageBuilder::new(whole).with_primitives(shapes.into_iter().map(scaled).collect());
        self.placed.push(image.build(&mut self.ctx).to_base());
    }

    /// Paragraphs in a box as tall as they need, `gap` from the screen's top, or its foot if negative.
    pub fn card(&mut self, gap: f32, width: f32, fill: Color, side: HorizontalAlignment, paragraphs: &[Words]) {
        let mut stack = WidgetBuilder::new().with_margin(Thickness::uniform(6.0 * self.scale));
        for words in paragraphs {
            let text = self.text(WidgetBuilder::new().with_margin(Thickness::uniform(4.0 * self.scale)), *words);
            let text = text.with_horizontal_text_alignment(side).with_wrap(WrapMode::Word);
            let text = text.build(&mut self.ctx);
            self.ctx[text].formatted_text.borrow_mut().set_line_space((words.1 * self.scale / 4.0).round());
            stack = stack.with_child(text);
        }
        let frame = WidgetBuilder::new()
            .with_horizontal_alignment(side)
            .with_vertical_alignment(if gap < 0.0 { VerticalAlignment::Bottom } else { VerticalAlignment::Top })
            .with_width(width * self.scale)
            .with_margin(Thickness {
                left: 12.0,
                right: 12.0,
                top: gap.abs() * self.scale,
                bottom: gap.abs() * self.scale,
            })
            .with_background(Brush::Solid(fill).into())
            .with_child(StackPanelBuilder::new(stack).build(&mut self.ctx));
        let frame = BorderBuilder::new(frame).with_stroke_thickness(Thickness::zero().into());
        self.cards.push(frame.with_corner_radius((10.0 * self.scale).into()).build(&mut self.ctx).to_base());
    }
}

//! The tuning panel: the engine's Inspector, once for each stage of movement and of the camera.

use super::values::{self, Changes, SCRIPTS};
use fyrox::{
    core::algebra::{Matrix3, Vector2},
    gui::{
        BuildContext, HorizontalAlignment, Orientation, Thickness, UiContainer, UiNode, UserInterface,
        VerticalAlignment,
        border::BorderBuilder,
        brush::Brush,
        button::{ButtonBuilder, ButtonMessage},
        expander::ExpanderBuilder,
        grid::{Column, GridBuilder, Row},
        inspector::{
            Inspector, InspectorBuilder, InspectorContext, InspectorContextArgs, InspectorMessage, PropertyAction,
            PropertyFilter, editors::PropertyEditorDefinitionContainer,
        },
        message::UiMessage,
        screen::ScreenBuilder,
        scroll_viewer::ScrollViewerBuilder,
        stack_panel::StackPanelBuilder,
        text::{Text, TextBuilder, TextMessage},
        utils::make_simple_tooltip,
        widget::WidgetBuilder,
    },
};
use magpie_core::{
    overlay::Painter,
    tuning::{kind_of, prelude::*},
};
use std::sync::Arc;

#[derive(Debug)]
pub struct Panel {
    pub ui: Handle<UserInterface>,
    /// Each Inspector, and the path of its group.
    groups: Vec<(Handle<Inspector>, String)>,
    save: Handle<UiNode>,
    revert: Handle<UiNode>,
    summary: Handle<Text>,
}

fn only_plain_values() -> PropertyFilter {
    PropertyFilter::new(|value| values::plain(value).is_some())
}

impl Panel {
    pub fn open(graph: &Graph, changes: &Changes, screen: Vector2<f32>, uis: &mut UiContainer) -> Self {
        let (mut ui, editors) =
            (UserInterface::new(screen), Arc::new(PropertyEditorDefinitionContainer::with_default_editors()));
        let ctx = &mut ui.build_ctx();
        let mut list = List { editors, rows: Vec::new(), groups: Vec::new() };
        for (kind, heading) in SCRIPTS.into_iter().zip(["Movement", "Camera"]) {
            if let Some((node, script)) = values::script(graph, kind) {
                let gold = WidgetBuilder::new().with_foreground(Brush::Solid(Painter::GOLD).into());
                let heading = TextBuilder::new(gold.with_margin(Thickness::uniform(5.0))).with_text(heading);
                list.rows.push(heading.with_font_size(17.0.into()).build(ctx).to_base());
                list.add_groups_of(script, kind, ctx);
                // Moves and stages that are scripts, a game's own too.
                for other in node.scripts().filter(|other| kind_of(*other) != kind) {
                    list.add_group(other, (kind_of(other), other.doc()), kind_of(other), ctx);
                }
            }
        }
        let rows = StackPanelBuilder::new(WidgetBuilder::new().with_children(list.rows)).build(ctx);
        let rows = ScrollViewerBuilder::new(WidgetBuilder::new().on_row(1)).with_content(rows).build(ctx);
        let cell = |width| WidgetBuilder::new().with_width(width).with_margin(Thickness::uniform(4.0));
        let [save, revert] =
            ["Save", "Revert"].map(|name| ButtonBuilder::new(cell(70.0)).with_text(name).build(ctx).to_base());
        let summary = TextBuilder::new(cell(180.0)).with_text(summary_of(changes));
        let summary = summary.with_vertical_text_alignment(VerticalAlignment::Center).build(ctx);
        let bar = StackPanelBuilder::new(WidgetBuilder::new().with_children([save, revert]).with_child(summary));
        let bar = bar.with_orientation(Orientation::Horizontal).build(ctx);
        let grid = GridBuilder::new(WidgetBuilder::new().with_child(bar).with_child(rows));
        let grid = grid.add_row(Row::strict(34.0)).add_row(Row::stretch()).add_column(Column::stretch()).build(ctx);
        let frame = WidgetBuilder::new()
            .with_width(360.0)
            .with_horizontal_alignment(HorizontalAlignment::Right)
            .with_background(Brush::Solid(Painter::NIGHT).into())
            .with_layout_transform(Matrix3::new_scaling(Painter::scale_for(screen).floor().max(1.0)));
        let frame = BorderBuilder::new(frame.with_child(grid)).build(ctx);
        ScreenBuilder::new(WidgetBuilder::new().with_child(frame)).build(ctx);
        Self { ui: uis.add(ui), groups: list.groups, save, revert, summary }
    }

    /// Returns whether Save was pressed.
    pub fn handle(
        &self,
        message: &UiMessage,
        graph: &mut Graph,
        changes: &mut Changes,
        ui: &mut UserInterface,
    ) -> bool {
        for (inspector, group) in &self.groups {
            if let Some(InspectorMessage::PropertyChanged(change)) = message.data_from(*inspector)
                && let PropertyAction::Modify { value } = PropertyAction::from_field_action(&change.action)
                && let Some(value) = values::plain(&*value)
            {
                changes.make(graph, &format!("{group}.{}", change.path()), value);
                ui.send(self.summary, TextMessage::Text(summary_of(changes)));
            }
        }
        if let Some(ButtonMessage::Click) = message.data_from(self.revert) {
            changes.revert(graph);
            self.refresh(graph, changes, ui);
        }
        matches!(message.data_from(self.save), Some(ButtonMessage::Click))
    }

    pub fn refresh(&self, graph: &Graph, changes: &Changes, ui: &mut UserInterface) {
        ui.send(self.summary, TextMessage::Text(summary_of(changes)));
        for (inspector, group) in &self.groups {
            let context = ui[*inspector].context().clone();
            values::at(graph, group, |group| context.sync(group, ui, 0, false, only_plain_values(), String::new()));
        }
    }
}

fn summary_of(changes: &Changes) -> String {
    match changes.count() {
        0 => "F2 closes".to_owned(),
        1 => "1 unsaved change".to_owned(),
        count => format!("{count} unsaved changes"),
    }
}

struct List {
    editors: Arc<PropertyEditorDefinitionContainer>,
    rows: Vec<Handle<UiNode>>,
    groups: Vec<(Handle<Inspector>, String)>,
}

impl List {
    fn add_groups_of(&mut self, owner: &dyn Reflect, path: &str, ctx: &mut BuildContext) {
        owner.fields_ref(&mut |fields| {
            // The size of some other character is no stage of this one.
            for field in fields.iter().filter(|field| field.name != "other_character") {
                let (group, path) = (field.value.field_value_as_reflect(), format!("{path}.{}", field.name));
                if group.type_name().starts_with("magpie") {
                    self.add_group(group, (field.display_name, field.doc), &path, ctx);
                    self.add_groups_of(group, &path, ctx);
                }
            }
        });
    }

    fn add_group(&mut self, group: &dyn Reflect, (title, doc): (&str, &str), path: &str, ctx: &mut BuildContext) {
        let context = InspectorContext::from_object(InspectorContextArgs {
            object: group,
            ctx,
            definition_container: self.editors.clone(),
            environment: None,
            layer_index: 1,
            generate_property_string_values: false,
            filter: only_plain_values(),
            name_column_width: 205.0,
            base_path: String::new(),
            has_parent_object: false,
        });
        if context.entries.is_empty() {
            return;
        }
        for entry in context.entries.iter().filter(|entry| !entry.property_tag.is_empty()) {
            let label = format!("{} ({})", entry.property_display_name, entry.property_tag);
            ctx.inner().send(ctx[entry.property_container].children()[0], TextMessage::Text(label));
        }
        let inspector = InspectorBuilder::new(WidgetBuilder::new()).with_context(context).build(ctx);
        let header = WidgetBuilder::new().with_height(22.0).with_tooltip(make_simple_tooltip(ctx, doc.trim()));
        let header = TextBuilder::new(header).with_text(title);
        let header = header.with_vertical_text_alignment(VerticalAlignment::Center).build(ctx);
        let row = ExpanderBuilder::new(WidgetBuilder::new().with_margin(Thickness::left(6.0)));
        let row = row.with_header(header).with_content(inspector).with_expanded(self.groups.is_empty());
        self.rows.push(row.build(ctx).to_base());
        self.groups.push((inspector, path.to_owned()));
    }
}

//! Our own items in the editor's menu bar.

use fyrox::{
    core::{pool::Handle, uuid::Uuid},
    gui::{
        menu::{MenuItem, MenuItemMessage, MenuMessage},
        message::UiMessage,
        widget::WidgetMessage,
    },
};
use fyroxed_base::{Editor, menu::create_root_menu_item};

#[derive(Default)]
pub struct BarItem(Handle<MenuItem>);

impl BarItem {
    pub fn add(label: &str, id: Uuid, editor: &mut Editor) -> Self {
        let ui = editor.engine.user_interfaces.first_mut();
        let item = create_root_menu_item(label, id, Vec::new(), &mut ui.build_ctx());
        ui.send(item, WidgetMessage::link_with(ui[editor.menu.utils_menu.menu].parent()));
        Self(item)
    }

    pub fn is_clicked(&self, message: &UiMessage, editor: &Editor) -> bool {
        let is_clicked = matches!(message.data_from(self.0), Some(MenuItemMessage::Click));
        if is_clicked {
            editor.engine.user_interfaces.first().send(editor.menu.menu, MenuMessage::Deactivate);
        }
        is_clicked
    }
}

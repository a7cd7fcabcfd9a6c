package vblank.studio.map;

import java.awt.Dimension;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import javax.swing.JComponent;
import vblank.api.LevelObject;
import vblank.project.art.Grid;
import vblank.project.map.MapObject;
import vblank.studio.assets.Controls;
import vblank.studio.assets.Form;
import vblank.studio.assets.Icons;
import vblank.studio.assets.Look;
import vblank.studio.assets.Panels;
import vblank.studio.assets.Rows;

/** The chosen object's type, name, size and properties. */
record ObjectPanel(MapEditor editor, Controls controls) {
    JComponent panel() {
        ObjectTool objects = editor.objects;
        BooleanSupplier any = () -> objects.chosen().isPresent();
        var form = new Form();
        form.row(
                "Type",
                controls.enabled(
                        any,
                        controls.text(
                                "such as coin",
                                () -> objects.placed().map(LevelObject::type).orElse(""),
                                text -> objects.edit("Object's type", object -> object.type(text)))));
        form.row(
                "Name",
                controls.enabled(
                        any,
                        controls.text(
                                "",
                                () -> objects.placed().map(LevelObject::name).orElse(""),
                                text -> objects.edit("Object's name", object -> object.rename(text)))));
        return Panels.section(
                "Object",
                Panels.above(form, Rows.of(controls, 2, this::properties)),
                controls.enabled(any, controls.button(Icons.TAG, "Add a property", "", () -> ask("", ""))),
                controls.enabled(
                        any,
                        controls.toggle(
                                Icons.TILED,
                                "Look like the chosen tile",
                                "",
                                () -> objects.chosen()
                                        .filter(object -> object.gid() != Grid.EMPTY)
                                        .isPresent(),
                                () -> objects.edit(
                                        "Object's tile",
                                        object -> object.gid(
                                                object.gid() == Grid.EMPTY ? editor.tiles.first() : Grid.EMPTY)))),
                controls.enabled(any, controls.button(Icons.RESIZE, "Change its size", "", this::resize)),
                controls.enabled(any, controls.button(Icons.REMOVE, "Remove it  (Delete)", "", objects::remove)));
    }

    private List<Rows.Row> properties() {
        return editor.objects.chosen().map(MapObject::properties).orElse(Map.of()).entrySet().stream()
                .map(each -> new Rows.Row(
                        Icons.TAG,
                        each.getKey() + " = " + each.getValue(),
                        Look.ink(),
                        false,
                        List.of(),
                        () -> ask(each.getKey(), each.getValue()),
                        () -> {}))
                .toList();
    }

    private void ask(String oldName, String oldValue) {
        var form = new Form();
        Supplier<String> name = form.text("Name", oldName);
        // A field has one line, so a line break is typed as \n.
        String shown = oldValue.replace("\n", "\\n");
        Supplier<String> value = form.text("Value", shown);
        form.row(
                "",
                Panels.quiet(oldName.isEmpty() ? "A number, true, false or words." : "Clear the name to remove it."));
        form.ask(
                editor.view(),
                "Property",
                () -> editor.objects.edit("Property", object -> {
                    boolean same = value.get().equals(shown.strip());
                    if (name.get().equals(oldName) && same) return;
                    if (!name.get().equals(oldName)) object.removeProperty(oldName);
                    if (!name.get().isEmpty())
                        object.property(
                                name.get(),
                                same
                                        ? oldValue
                                        : oldValue.contains("\n") ? value.get().replace("\\n", "\n") : value.get());
                }));
    }

    private void resize() {
        var form = new Form();
        Supplier<Dimension> size = form.size(
                "Pixels", ObjectTool.box(editor.objects.placed().orElseThrow()).getSize(), Short.MAX_VALUE);
        form.ask(
                editor.view(),
                "Object size",
                () -> editor.objects.edit("Resize an object", object -> object.resize(size.get())));
    }
}

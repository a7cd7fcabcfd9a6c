package vblank.studio.map;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import vblank.cartridge.assets.AssetException;
import vblank.project.map.Layer;
import vblank.project.map.MapFile;
import vblank.studio.assets.Controls;
import vblank.studio.assets.Form;
import vblank.studio.assets.Icons;
import vblank.studio.assets.Look;
import vblank.studio.assets.Panels;
import vblank.studio.assets.Rows;

/** The map's layers, with the one in front at the top. */
record LayersPanel(MapEditor editor, Controls controls) {
    JComponent panel() {
        return Panels.section(
                "Layers",
                Rows.of(controls, 4, this::rows),
                controls.button(Icons.ADD, "Add a layer", "", this::add),
                controls.button(Icons.UP, "Bring this layer forward", "ctrl shift UP", () -> raise(1)),
                controls.button(Icons.DOWN, "Send this layer back", "ctrl shift DOWN", () -> raise(-1)),
                controls.enabled(
                        () -> editor.map.layers().size() > 1,
                        controls.button(
                                Icons.REMOVE,
                                "Remove this layer",
                                "",
                                () -> editor.edit(
                                        "Remove a layer", () -> editor.layer().ifPresent(Layer::remove)))));
    }

    private List<Rows.Row> rows() {
        List<Rows.Row> rows = new ArrayList<>();
        for (Layer layer : editor.map.layers()) {
            int index = rows.size();
            var eye = new Rows.Switch(
                    Icons.EYE,
                    "Show or hide it, in the game too",
                    layer.visible(),
                    () -> change(index, "Show or hide a layer", fresh -> fresh.visible(!fresh.visible())));
            Icons icon = layer.holdsTiles() ? Icons.GRID : layer.holdsObjects() ? Icons.OBJECT : Icons.RECTANGLE;
            rows.add(
                    0,
                    new Rows.Row(
                            icon,
                            "    ".repeat(layer.depth()) + layer.name(),
                            Look.ink(),
                            editor.layer().equals(Optional.of(layer)),
                            List.of(eye),
                            () -> editor.choose(index),
                            () -> rename(index)));
        }
        return rows;
    }

    private void add() {
        var form = new Form();
        Supplier<String> name = form.text("Name", "layer" + (editor.map.layers().size() + 1));
        JComboBox<String> holds = form.row("It holds", Form.choice(List.of("tiles", "objects")));
        form.ask(editor.view(), "New layer", () -> {
            editor.edit("Add a layer", () -> editor.map.addLayer(name.get(), holds.getSelectedIndex() == 0));
            editor.choose(editor.map.layers().size() - 1);
        });
    }

    private void rename(int index) {
        var form = new Form();
        Supplier<String> name = form.text("Name", editor.map.layers().get(index).name());
        form.ask(editor.view(), "Layer", () -> change(index, "Rename a layer", layer -> layer.rename(name.get())));
    }

    private void raise(int step) throws AssetException, IOException {
        Optional<Layer> layer = editor.layer();
        MapFile map = editor.map;
        editor.edit("Move a layer", () -> layer.ifPresent(moved -> moved.raise(step)));
        if (layer.isPresent()) editor.choose(map.layers().indexOf(layer.get()));
    }

    private void change(int index, String label, Consumer<Layer> change) throws AssetException, IOException {
        editor.edit(label, () -> change.accept(editor.map.layers().get(index)));
    }
}

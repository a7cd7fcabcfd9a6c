package vblank.studio.assets;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.awt.Component;
import java.awt.Container;
import java.awt.Rectangle;
import java.awt.event.InputEvent;
import java.awt.event.MouseEvent;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javax.swing.AbstractButton;
import vblank.cartridge.assets.AssetException;
import vblank.desktop.screen.Session;
import vblank.desktop.ui.Notices;
import vblank.desktop.ui.Preferences;
import vblank.desktop.ui.Theme;
import vblank.project.documents.Documents;
import vblank.studio.Editor;
import vblank.studio.FileKind;
import vblank.studio.Studio;

/** One editor with no window around it, worked by made-up mouse events. Its files stay in memory. */
final class EditorRig implements Documents.Listener, AutoCloseable {
    final StudioAssets assets = new StudioAssets((Studio)
            Proxy.newProxyInstance(Studio.class.getClassLoader(), new Class<?>[] {Studio.class}, this::answer));
    final ByteArrayOutputStream warnings = new ByteArrayOutputStream();

    private final Path folder;
    private final Documents documents;
    private final Session session;
    private Editor editor;

    EditorRig(Path folder) {
        this.folder = folder;
        Theme.DARK.install();
        documents = new Documents(folder, folder, Runnable::run, this);
        var terminal = new PrintStream(warnings, true, UTF_8);
        session = new Session(folder, new Preferences(folder, warning -> {}), new Notices(terminal), terminal);
    }

    void open(FileKind kind, String name, Map<String, byte[]> files) throws IOException {
        assets.write(Optional.empty(), "New", files);
        editor = kind.open(assets.path(name), assets.studio());
        editor.view().setSize(800, 600);
    }

    void undo() throws IOException {
        documents.undo(editor.files());
        editor.reload();
    }

    void closeTab() {
        editor.finish();
    }

    String text(String name) throws AssetException {
        return new String(assets.read(name), UTF_8);
    }

    /** The first part of a class, laid out and painted as it would be in a window. */
    <T> T part(Class<T> type, Predicate<T> wanted) {
        List<Component> parts = layOut(editor.view()).toList();
        editor.view().paint(new BufferedImage(800, 600, BufferedImage.TYPE_INT_RGB).getGraphics());
        return parts.stream()
                .filter(type::isInstance)
                .map(type::cast)
                .filter(wanted)
                .findFirst()
                .orElseThrow();
    }

    Surface surface(String className) {
        return part(Surface.class, each -> each.getClass().getSimpleName().equals(className));
    }

    /** Clicks the button whose tip starts so. */
    void press(String tip) {
        part(
                        AbstractButton.class,
                        button -> String.valueOf(button.getToolTipText()).startsWith(tip))
                .doClick(0);
    }

    /** Drags through points given as x and y in turn: a picture's own pixels if it can be zoomed, or else the screen's. */
    void drag(Surface on, int... path) {
        for (int i = 0; i <= path.length; i += 2) {
            int place = Math.min(i, path.length - 2);
            var at = new Rectangle(path[place], path[place + 1], 1, 1);
            at = on instanceof ZoomView picture ? picture.onScreen(at) : at;
            int id = i == 0
                    ? MouseEvent.MOUSE_PRESSED
                    : i == path.length ? MouseEvent.MOUSE_RELEASED : MouseEvent.MOUSE_DRAGGED;
            on.dispatchEvent(new MouseEvent(
                    on, id, 0, InputEvent.BUTTON1_DOWN_MASK, at.x, at.y, 0, 0, 1, false, MouseEvent.BUTTON1));
        }
    }

    @Override
    public void close() {
        session.close();
    }

    private static Stream<Component> layOut(Component part) {
        part.doLayout();
        return Stream.concat(
                Stream.of(part),
                part instanceof Container outer
                        ? Stream.of(outer.getComponents()).flatMap(EditorRig::layOut)
                        : Stream.empty());
    }

    @SuppressWarnings("unchecked") // As Studio.edit declares.
    private Object answer(Object studio, Method method, Object[] arguments) throws IOException {
        if (method.getName().equals("edit")) documents.edit("Edit", (Map<Path, byte[]>) arguments[2]);
        return Map.of(
                        "session",
                        session,
                        "folder",
                        folder,
                        "assetFolder",
                        folder,
                        "documents",
                        documents,
                        "files",
                        documents.withEdits(List.of()))
                .get(method.getName());
    }
}

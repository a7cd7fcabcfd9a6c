package vblank.studio.window;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import javax.swing.JComponent;
import javax.swing.JMenu;
import javax.swing.JOptionPane;
import vblank.cartridge.assets.Names;
import vblank.cartridge.rom.Disk;
import vblank.cartridge.rom.LoadException;
import vblank.desktop.app.Workbench;
import vblank.desktop.screen.ScreenView;
import vblank.desktop.screen.Session;
import vblank.host.driving.Launch;
import vblank.host.driving.Status;
import vblank.project.code.ApiDocs.Topic;
import vblank.project.code.Mistake;
import vblank.project.code.ProjectSources;
import vblank.project.documents.Documents;
import vblank.project.documents.GameFolder;
import vblank.project.start.IdeFiles;
import vblank.studio.Editor;
import vblank.studio.Margin;
import vblank.studio.Room;
import vblank.studio.code.CodeEditor;
import vblank.studio.code.CodeHost;
import vblank.studio.code.CodeThread;

/** One game in the studio. It joins the editors to the files, and both to the running game. */
final class Workspace implements Workbench, CodeHost {
    final Path mainFile;
    final StudioView view;

    private final Host host;
    private final GameFiles files;
    private final CodeThread codeThread;
    private final FileCommands commands;
    private final Banners banners = new Banners(this);
    private final BuildNews builds = new BuildNews(this);
    private final List<JMenu> menus;
    private final List<Runnable> closing = new ArrayList<>();
    private Optional<Margin> margin = Optional.empty();
    private Optional<Editor> author = Optional.empty();
    private boolean atOnce = true;

    /** The files of the last change that no editor made, such as a deletion. Undo reaches them from any tab. */
    private Set<Path> loose = Set.of();

    private volatile boolean closed;

    Workspace(Host host, GameFolder game) throws LoadException, IOException {
        this.host = host;
        mainFile = game.mainFile();
        files = new GameFiles(game, session().dataFolder, new FileNews(), this::relist);
        codeThread = new CodeThread(new ProjectSources(game, files.documents), session().notices);
        commands = new FileCommands(this, files, host.frame());
        // The compiler is the slowest to start, so it starts first. Its news waits for this constructor.
        host.opener().edit(game.cartridge(), builds);
        Rooms rooms = new Rooms(
                files,
                room -> new RoomView(room, files, this, commands.newFiles(room), commands.popup()),
                () -> new SharePage(this, files.game),
                banners,
                this::entered);
        view = new StudioView(
                host, rooms, new ProblemList(this, this::underline), new FindPanel(this, files, rooms::currentTab));
        menus = List.of(StudioMenus.edit(this, view), StudioMenus.studio(view, commands));
        open(mainFile);
        watch(builds::follow);
        session().beforeClose(() -> {
            if (!closed) {
                files.documents.sync();
            }
        });
        try {
            files.documents.recover();
        } catch (IOException e) {
            session().notices.warn(String.valueOf(e.getMessage()));
        }
        if (game.isProject()) {
            Furniture.inBackground(() -> IdeFiles.update(game.folder(), session().notices::warn));
        }
        new StudioQuestions(this).start();
        Plugins.ALL.forEach(plugin -> plugin.accept(this));
    }

    @Override
    public JComponent view(JComponent game) {
        view.game.hold(game);
        return view;
    }

    @Override
    public List<JMenu> menus() {
        return menus;
    }

    @Override
    public void focus() {
        if (view.editorHasKeys()) {
            return;
        }
        if (!screen().isShowing() && !view.problems.mistakes().isEmpty()) {
            view.rooms.focus();
        } else {
            (screen().isShowing() ? screen() : view.game).requestFocusInWindow();
        }
    }

    @Override
    public void escape() {
        view.swapKeys();
    }

    @Override
    public boolean take(List<Path> dropped) {
        boolean plainFiles = dropped.stream()
                .allMatch(file -> Files.isRegularFile(file)
                        && !Names.ending(Disk.name(file)).equals(".rom"));
        if (plainFiles) {
            commands.add(dropped);
        }
        return plainFiles;
    }

    @Override
    public boolean mayQuit() {
        view.rooms.finish();
        return save().map(why -> JOptionPane.showConfirmDialog(
                                host.frame(),
                                "Not all is saved. " + why + "\nQuit anyway?",
                                "Vblank",
                                JOptionPane.YES_NO_OPTION,
                                JOptionPane.WARNING_MESSAGE)
                        == JOptionPane.YES_OPTION)
                .orElse(true);
    }

    @Override
    public void close() {
        view.rooms.finish();
        closed = save().isEmpty();
        files.autosave.stop();
        closing.forEach(Runnable::run);
        view.close();
        codeThread.close();
    }

    private void relist() {
        view.rooms.relist();
    }

    private void entered(Optional<Room> room) {
        loose = Set.of();
        view.drawer.open(room.equals(Optional.of(Room.CODE)));
    }

    private void underline(List<Mistake> mistakes) {
        view.countProblems(mistakes.size());
        view.rooms.allTabs().forEach(tab -> tab.code().ifPresent(code -> code.underline(mistakes)));
    }

    Optional<Path> currentFile() {
        return view.rooms.currentTab().map(tab -> tab.file);
    }

    void undo(boolean back) {
        Set<Path> reach = new HashSet<>(loose);
        view.rooms.currentTab().ifPresent(tab -> reach.addAll(tab.files()));
        Optional<String> step = back ? documents().undo(reach) : documents().redo(reach);
        step.flatMap(any -> view.rooms.currentTab()).flatMap(EditorTab::code).ifPresent(CodeEditor::showLastChange);
        session()
                .notices
                .tell(step.map(label -> (back ? "Undone: " : "Redone: ") + label)
                        .orElse("There is nothing to " + (back ? "undo" : "redo") + " here."));
    }

    @Override
    public void edit(Optional<Editor> by, String label, Map<Path, byte[]> changed) {
        edit(by, label, changed, false, true);
    }

    @Override
    public void edit(Optional<Editor> by, String label, Map<Path, byte[]> changed, boolean continues, boolean now) {
        loose = by.isPresent() ? Set.of() : Set.copyOf(changed.keySet());
        author = by;
        atOnce = now;
        try {
            documents().edit(label, changed, continues);
        } catch (IOException e) {
            session().notices.warn(String.valueOf(e.getMessage()));
        } finally {
            author = Optional.empty();
            atOnce = true;
        }
    }

    @Override
    public Optional<Editor> open(Path file) {
        boolean fresh = view.rooms.allTabs().stream().noneMatch(tab -> tab.file.equals(file));
        EditorTab tab = view.rooms.open(file);
        tab.code().filter(any -> fresh).ifPresent(code -> code.underline(view.problems.mistakes()));
        return tab.editor();
    }

    @Override
    public void open(Path file, int line) {
        view.problems.goTo(new Mistake(Optional.of(file), line, -1, ""));
    }

    @Override
    public void watch(Consumer<Status> watcher) {
        session().watch(watcher);
        onClose(() -> session().stopWatching(watcher));
    }

    @Override
    public void margin(Margin notes) {
        margin = Optional.of(notes);
        view.rooms.currentTab().flatMap(EditorTab::code).ifPresent(CodeEditor::repaintMargin);
    }

    @Override
    public void showHelp(Topic topic) {
        view.drawer.show("Help", view.help);
        view.help.show(topic);
    }

    @Override
    public void addPanel(String title, JComponent panel) {
        view.game.panels.addTab(title, panel);
        view.game.panels.setSelectedComponent(panel);
    }

    @Override
    public void showAnswer(String title, JComponent answer) {
        view.drawer.show(title, answer);
    }

    @Override
    public void preview(Launch launch, long refresh) {
        host.opener().preview(launch, refresh);
    }

    @Override
    public void onClose(Runnable action) {
        closing.add(action);
    }

    @Override
    public void onBuild(Consumer<Launch> listener) {
        builds.listeners.add(listener);
    }

    @Override
    public Optional<String> save() {
        return documents().sync();
    }

    @Override
    public Optional<Margin> margin() {
        return margin;
    }

    @Override
    public CodeThread codeThread() {
        return codeThread;
    }

    @Override
    public Session session() {
        return host.session();
    }

    @Override
    public ScreenView screen() {
        return host.screen();
    }

    @Override
    public Optional<Launch> launch() {
        return host.opener().current();
    }

    @Override
    public GameFolder game() {
        return files.game;
    }

    @Override
    public List<Path> files() {
        return files.all();
    }

    @Override
    public Documents documents() {
        return files.documents;
    }

    private final class FileNews implements Documents.Listener {
        @Override
        public void changed(Set<Path> changed) {
            loose = files().containsAll(changed) ? loose : changed;
            files.autosave.now(atOnce ? host.opener()::hurry : () -> {});
            if (!atOnce) {
                view.problems.typed();
            }
            view.rooms.changed(changed, author);
            view.find.filesChanged();
        }

        @Override
        public void conflict(Path file, Path copy) {
            banners.conflict(file, copy);
        }

        @Override
        public void unsaved(Optional<String> why) {
            banners.unsaved(why);
        }
    }
}

package vblank.studio.window;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import vblank.desktop.screen.CartridgeOpener;
import vblank.host.driving.Launch;
import vblank.host.driving.Status;
import vblank.machine.model.Fault;
import vblank.project.code.Mistake;

/** Brings what becomes of each build, and each crash, to the list of problems and the editors. */
final class BuildNews implements CartridgeOpener.Listener {
    final List<Consumer<Launch>> listeners = new ArrayList<>();

    private final Workspace studio;
    private Optional<Fault> fault = Optional.empty();
    private boolean started;

    BuildNews(Workspace studio) {
        this.studio = studio;
    }

    @Override
    public void built(Launch launch) {
        StudioView view = studio.view;
        view.problems.built(List.of());
        // New art shows in a still picture, but new code has to run.
        if (view.rooms.currentTab().flatMap(EditorTab::code).isPresent()) {
            view.game.resting.wake();
        }
        listeners.forEach(listener -> listener.accept(launch));
        start();
    }

    @Override
    public void failed(String message) {
        studio.view.problems.built(Mistake.ofBuild(message, studio.files()));
        if (!started) {
            studio.view.problems.next();
        }
        start();
    }

    @Override
    public void warned(List<String> warnings) {
        studio.view.problems.warned(warnings);
    }

    void follow(Status status) {
        if (!status.fault().equals(fault)) {
            StudioView view = studio.view;
            fault = status.fault();
            List<Mistake> calls =
                    fault.map(crash -> Mistake.ofFault(crash, studio.files())).orElse(List.of());
            view.problems.crashed(calls);
            // Half-typed code can crash too, and then the caret must stay where it is.
            if (!calls.isEmpty() && !view.editorHasKeys()) {
                view.problems.goTo(calls.get(0));
                view.drawer.show("Problems", view.problems);
            }
        }
    }

    /** Warms completion up, once the game no longer needs the processor to start. */
    private void start() {
        if (!started) {
            started = true;
            var unused = studio.codeThread()
                    .ask(studio.mainFile, "", (model, sources) -> model.warmUp(), studio.view.help::ready);
        }
    }
}

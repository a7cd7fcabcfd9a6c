package vblank.bench.window;

import java.awt.Component;
import java.awt.Container;
import java.awt.Window;
import java.util.stream.Stream;
import vblank.cli.Main;
import vblank.desktop.screen.ScreenView;

/** Runs the command, and prints how many different refreshes its window paints in a set time. */
public final class PaintCounter {
    private PaintCounter() {}

    public static void main(String[] args) throws InterruptedException {
        new Thread(() -> Main.run(System.err, System.err, args)).start();
        Thread.sleep(Playing.WARM_UP.toMillis() / 2);
        ScreenView view = Stream.of(Window.getWindows())
                .flatMap(PaintCounter::views)
                .findFirst()
                .orElseThrow();
        long before = view.refreshesPainted();
        Thread.sleep(1000L * Playing.COUNTED_SECONDS);
        System.out.println(view.refreshesPainted() - before);
        System.exit(0);
    }

    private static Stream<ScreenView> views(Component component) {
        if (component instanceof ScreenView view) {
            return Stream.of(view);
        }
        return component instanceof Container container
                ? Stream.of(container.getComponents()).flatMap(PaintCounter::views)
                : Stream.empty();
    }
}

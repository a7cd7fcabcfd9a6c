package vblank.bench.draw;

import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Objects;
import vblank.api.Palette;
import vblank.api.Screen;
import vblank.api.Sprite;
import vblank.bench.Bench;
import vblank.bench.scenes.DrawScene;
import vblank.bench.scenes.Props;

/** Draws the sprites with SDL's software blitter, in a C program that waits on a pipe between its turns. */
final class SdlPainter implements Painter {
    private static final Path PROGRAM = Bench.OUTPUT.resolve("sprites");

    private final Process process = new ProcessBuilder(PROGRAM.toString()).start();
    private final byte[] page = new byte[Screen.WIDTH * Screen.HEIGHT];

    /** Compiles the program, which needs a C compiler and SDL 2's headers, and says whether that worked. */
    static boolean compile() throws InterruptedException {
        try (InputStream source = Objects.requireNonNull(SdlPainter.class.getResourceAsStream("sprites.c"))) {
            Files.copy(source, Bench.OUTPUT.resolve("sprites.c"), StandardCopyOption.REPLACE_EXISTING);
            ProcessBuilder compiler =
                    new ProcessBuilder("sh", "-c", "cc -O2 -o sprites sprites.c $(sdl2-config --cflags --libs)");
            return compiler.directory(Bench.OUTPUT.toFile())
                            .redirectErrorStream(true)
                            .redirectOutput(Bench.OUTPUT.resolve("sprites.log").toFile())
                            .start()
                            .waitFor()
                    == 0;
        } catch (IOException noShell) {
            return false;
        }
    }

    SdlPainter() throws IOException {
        Props props = new Props();
        OutputStream scene = process.getOutputStream();
        scene.write(Props.PAPER);
        for (Sprite sprite : props.sprites) {
            for (int at = 0; at < Props.SIDE * Props.SIDE; at++) {
                scene.write(sprite.pixel(at % Props.SIDE, at / Props.SIDE));
            }
        }
        for (Props.Placed each : props.placed) {
            scene.write(each.sprite());
            scene.write(each.x() + Props.SIDE);
            scene.write(each.y() + Props.SIDE);
        }
    }

    @Override
    public void paint(DrawScene scene, int pictures) {
        try {
            process.getOutputStream().write(pictures);
            process.getOutputStream().flush();
            new DataInputStream(process.getInputStream()).readFully(page);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public int colour(int x, int y) {
        return Palette.rgb(page[y * Screen.WIDTH + x] & 0xFF);
    }

    @Override
    public void close() {
        process.destroy();
    }
}

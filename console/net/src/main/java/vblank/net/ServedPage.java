package vblank.net;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import vblank.cartridge.rom.LoadException;
import vblank.cartridge.rom.Rom;

/** What a browser gets at a game's link: the game's page once that has been made, and until then a few words. */
public final class ServedPage {
    /** Makes the page that {@code vblank build --web} would. It may take a minute. */
    @FunctionalInterface
    public interface Maker {
        byte[] page(Rom rom) throws IOException, LoadException;
    }

    public static final String CONSOLES_ONLY =
            "Only consoles can join: a browser needs a page, and that is made by vblank-web.jar, which is not here.";

    private static final String NOTICE = """
            <!doctype html>
            <html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">%s
            <title>Vblank</title>
            <body style="margin: 20vh auto; padding: 0 1em; max-width: 26em; font: 18px/1.5 system-ui, sans-serif;
                background: #14141c; color: #eee">%s</body></html>
            """;

    private final Optional<Maker> maker;
    private final Consumer<String> news;
    private final AtomicBoolean begun = new AtomicBoolean();
    private volatile byte[] html;

    ServedPage(Optional<Maker> maker, Consumer<String> news) {
        this.maker = maker;
        this.news = news;
        html = maker.isEmpty()
                ? consolesOnly()
                : NOTICE.formatted(
                                "<meta http-equiv=\"refresh\" content=\"2\">",
                                "The host is making the game's page, which may take a minute. It will open here by itself.")
                        .getBytes(UTF_8);
    }

    boolean canBeMade() {
        return maker.isPresent();
    }

    /** Starts to make the page in the background, unless that has been done. */
    void begin(Rom rom) {
        if (maker.isPresent() && !begun.getAndSet(true)) {
            Thread thread = new Thread(() -> make(maker.get(), rom), "vblank-page");
            thread.setDaemon(true);
            thread.start();
        }
    }

    byte[] html() {
        return html;
    }

    private void make(Maker pages, Rom rom) {
        try {
            // This is how the page knows that it is a guest.
            html = new String(pages.page(rom), UTF_8)
                    .replaceFirst("<body ", "<body data-guest ")
                    .getBytes(UTF_8);
        } catch (IOException | LoadException e) {
            html = consolesOnly();
            news.accept("Only consoles can join, because the game's web page could not be made. " + e.getMessage());
        }
    }

    private static byte[] consolesOnly() {
        String words = "This game has no web page, so only consoles can join it. Choose <b>Join a friend</b> in "
                + "Vblank or in the game's own app, and paste this page's address there.";
        return NOTICE.formatted("", words).getBytes(UTF_8);
    }
}

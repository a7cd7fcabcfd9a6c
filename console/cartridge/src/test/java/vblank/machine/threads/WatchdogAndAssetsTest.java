package vblank.machine.threads;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import vblank.cartridge.assets.TestFiles;
import vblank.cartridge.assets.cache.AssetCache;
import vblank.cartridge.assets.palette.Colours;

/** The watchdog knows the reader of assets only by the name of its class. */
class WatchdogAndAssetsTest {
    @Test
    void timeSpentReadingAnAssetIsNotHeldAgainstTheCartridge() {
        List<Boolean> gaveUp = new ArrayList<>();
        new AssetCache(new TestFiles(), Colours.DEFAULT, file -> gaveUp.add(givesUp())).text("map.tmx");
        gaveUp.add(givesUp());
        assertEquals(List.of(false, true), gaveUp);
    }

    private static boolean givesUp() {
        var watchdog = new Watchdog(Thread.currentThread());
        return IntStream.rangeClosed(0, Watchdog.TICKS)
                .anyMatch(tick -> watchdog.tick(1).isPresent());
    }
}

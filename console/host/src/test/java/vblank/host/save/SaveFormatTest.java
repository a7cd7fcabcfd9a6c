package vblank.host.save;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Map;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;
import vblank.api.Memory;

class SaveFormatTest {
    @Property(seed = "4")
    void onlyAnUntouchedFileReadsAsWhole(
            @ForAll long seed, @ForAll @Size(max = 3) Map<@IntRange(max = 4111) Integer, Byte> damage) {
        byte[] ram = new byte[Memory.SAVE_SIZE];
        new Random(seed).nextBytes(ram);
        byte[] file = SaveFormat.encode(ram);
        damage.forEach((at, value) -> file[at] = value);
        SaveFormat.Reading reading = SaveFormat.decode(file);
        if (Arrays.equals(file, SaveFormat.encode(ram)))
            assertEquals(new SaveFormat.Whole(ByteBuffer.wrap(ram)), reading);
        else assertFalse(reading instanceof SaveFormat.Whole);
    }

    @Test
    void everyWrongLengthIsDamage() {
        byte[] file = SaveFormat.encode(new byte[Memory.SAVE_SIZE]);
        for (int length = 0; length < file.length + 2; length++) {
            if (length == file.length) continue;
            assertInstanceOf(SaveFormat.Damaged.class, SaveFormat.decode(Arrays.copyOf(file, length)));
        }
    }

    @Property(seed = "4")
    void anyIdGivesAShortPlainNameOfItsOwn(@ForAll String id) {
        String name = SaveFormat.fileName(id);
        assertTrue(name.matches("[a-z0-9][a-z0-9-]{0,39}-[0-9a-f]{12}\\.sav"), name);
        assertNotEquals(name, SaveFormat.fileName(id + "."));
    }

    @Test
    void namesNeverChangeOrOldSavesWouldBeLost() {
        assertEquals("abc-ba7816bf8f01.sav", SaveFormat.fileName("abc"));
        assertTrue(SaveFormat.fileName("../NUL.txt").startsWith("nul-txt-"));
    }
}

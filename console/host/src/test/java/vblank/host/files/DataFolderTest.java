package vblank.host.files;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DataFolderTest {
    @ParameterizedTest
    @CsvSource({
        "Windows 11, APPDATA,       /roaming, /roaming/Vblank",
        "WINDOWS 10, APPDATA,       '',       /me/AppData/Roaming/Vblank",
        "Mac OS X,   XDG_DATA_HOME, /data,    /me/Library/Application Support/Vblank",
        "Linux,      XDG_DATA_HOME, /data,    /data/vblank",
        "Linux,      XDG_DATA_HOME, relative, /me/.local/share/vblank",
        "Linux,      HOME,          /moved,   /moved/.local/share/vblank",
        "FreeBSD,    VBLANK_HOME,   '',       /me/.local/share/vblank"
    })
    void eachSystemHasItsUsualPlace(String system, String variable, String value, String expected) {
        assertEquals(Path.of(expected), DataFolder.locate(Map.of(variable, value), system, "/me"));
    }

    @Test
    void vblankHomeComesFirst() {
        Map<String, String> environment = Map.of("VBLANK_HOME", "my games", "APPDATA", "/roaming");
        assertEquals(Path.of("my games").toAbsolutePath(), DataFolder.locate(environment, "Windows 11", "/me"));
    }
}

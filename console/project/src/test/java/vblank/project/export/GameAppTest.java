package vblank.project.export;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayInputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Set;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import vblank.cartridge.source.Cartridges;

class GameAppTest {
    @TempDir
    Path folder;

    @Test
    void forMacOsItIsABundle() throws Exception {
        Path home = Files.createDirectories(folder.resolve("jdk-17.jdk/Contents/Home"));
        Files.writeString(
                home.resolve("release"),
                "JAVA_VERSION=\"17.0.1\"\nOS_NAME=\"Darwin\"\nOS_ARCH=\"aarch64\"\nSOURCE_REPO=\"https://example.org/jdk.git\"\n");
        Path source = Files.writeString(
                folder.resolve("SlapRing.java"),
                "public class SlapRing implements vblank.api.Cartridge { public void update(vblank.api.Console c) {} public void draw(vblank.api.Screen s) {} }");
        GameApp app = new GameApp(Cartridges.load(source).manifest(), Jdk.at(folder.resolve("jdk-17.jdk")));
        Map<String, byte[]> files = app.files(new byte[0]);
        String contents = "slap-ring.app/Contents/";
        assertEquals(
                Set.of(
                        "THIRD-PARTY.txt",
                        contents + "Info.plist",
                        contents + "MacOS/slap-ring",
                        contents + "app/game.jar"),
                files.keySet());
        String properties = DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(new ByteArrayInputStream(files.get(contents + "Info.plist")))
                .getDocumentElement()
                .getTextContent();
        assertTrue(properties.contains("CFBundleExecutableslap-ring\n"), properties);
        assertTrue(properties.contains("LSArchitecturePriorityarm64\n"), properties);
        String notices = new String(files.get("THIRD-PARTY.txt"), UTF_8);
        assertTrue(notices.contains("Java 17.0.1") && notices.contains("at https://example.org/jdk.git"), notices);
        assertFalse(
                new String(files.get(contents + "MacOS/slap-ring"), UTF_8).contains("readlink -f"),
                "older macOS lacks it");
    }
}

package vblank.cli;

import com.fasterxml.jackson.jr.ob.JSON;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;

/** Writes small cartridges for tests, and reads their reports. */
final class Carts {
    private Carts() {}

    /** Game.java, with the members on line 3, the update on line 4 and the draw on line 5. */
    static Path write(Path folder, String members, String update, String draw) throws IOException {
        return Files.writeString(
                folder.resolve("Game.java"),
                "import vblank.api.*;\npublic class Game implements Cartridge {\n" + members
                        + "\npublic void update(Console console) { " + update + " }"
                        + "\npublic void draw(Screen screen) { " + draw + " }\n}\n");
    }

    static Map<String, Object> report(Path file) throws IOException {
        return JSON.std.mapFrom(file.toFile());
    }
}

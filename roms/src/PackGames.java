import java.nio.file.Files;
import java.nio.file.Path;
import java.util.SortedMap;
import java.util.TreeMap;
import vblank.cartridge.rom.Zip;
import vblank.cartridge.source.Cartridges;
import vblank.cartridge.source.Project;

/**
 * Packs each built-in game as {@code vblank build} would, and its project for people to start their own from. The
 * arguments are the folder of the games and the folder to write to.
 */
class PackGames {
    public static void main(String[] args) throws Exception {
        Path shelf = Files.createDirectories(Path.of(args[1]));
        for (String name : Cartridges.BUILT_IN) {
            Path game = Path.of(args[0], name);
            Files.write(shelf.resolve(name + ".rom"), Cartridges.load(game).toBytes());

            SortedMap<String, byte[]> source = new TreeMap<>();
            for (Path file : Project.scan(game).files()) {
                source.put(game.relativize(file).toString().replace('\\', '/'), Files.readAllBytes(file));
            }
            Files.write(shelf.resolve(name + "-source.zip"), Zip.write(source));
        }
    }
}

package vblank.cartridge.assets;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import vblank.api.Assets;
import vblank.api.Sound;
import vblank.api.Sprite;
import vblank.machine.model.CartridgeFault;

/** One machine's view of a cartridge's files: each is found and decoded once. Only the CPU thread uses it. */
public final class AssetCache implements Assets {
    /** A small file can hold a large picture, so the size of a ROM does not bound its sprites. */
    private static final long MAX_PIXELS_IN_ALL = 4L * PngImage.MAX_PIXELS;

    private static final int MOST_SPELLINGS = 10_000;
    private static final int MOST_LISTED = 8;

    private final AssetSource source;
    private final Colours colours;
    private final Kind<Sprite> sprites = new Kind<>("picture", ".png"::equals, this::decodeSprite);
    private final Kind<Sound> sounds = new Kind<>("sound", ".wav"::equals, WavFile::decode);
    private final Kind<String> texts = new Kind<>(
            "text file",
            ending -> !ending.equals(".png") && !ending.equals(".wav"),
            (file, name) -> TypedText.decode(file));
    private long pixels;

    public AssetCache(AssetSource source, Colours colours) {
        this.source = source;
        this.colours = colours;
    }

    @Override
    public Sprite sprite(String name) {
        return sprites.get(name);
    }

    @Override
    public Sound sound(String name) {
        return sounds.get(name);
    }

    @Override
    public String text(String name) {
        return texts.get(name);
    }

    private Sprite decodeSprite(byte[] file, String name) throws AssetException {
        var image = new PngImage(file, name);
        pixels += (long) image.width() * image.height();
        if (pixels > MAX_PIXELS_IN_ALL) {
            throw new AssetException("With " + name
                    + " the pictures in use have more pixels than 4096x4096, which is the limit. Use smaller ones.");
        }
        return colours.sprite(image);
    }

    private interface Decoder<T> {
        T decode(byte[] file, String name) throws AssetException;
    }

    private final class Kind<T> {
        private final String noun;
        private final Predicate<String> endings;
        private final Decoder<T> decoder;
        private final Map<String, T> bySpelling = new HashMap<>();
        private final Map<String, T> byFile = new HashMap<>();

        Kind(String noun, Predicate<String> endings, Decoder<T> decoder) {
            this.noun = noun;
            this.endings = endings;
            this.decoder = decoder;
        }

        T get(String name) {
            T asset = bySpelling.get(name);
            if (asset == null) {
                asset = byFile.computeIfAbsent(find(name), this::decode);
                if (bySpelling.size() < MOST_SPELLINGS) {
                    bySpelling.put(name, asset);
                }
            }
            return asset;
        }

        private T decode(String file) {
            try {
                return decoder.decode(source.read(file), file);
            } catch (AssetException | IllegalArgumentException e) {
                throw new CartridgeFault(String.valueOf(e.getMessage()));
            }
        }

        private String find(String name) {
            if (name == null) {
                throw new CartridgeFault("The name of a " + noun + " is null.");
            }
            String key = Names.key(name.strip()).replaceFirst("^\\./", "");
            if (Names.escapes(key)) {
                throw new CartridgeFault(TypedText.quote(name) + " is outside the cartridge. Put the file "
                        + source.place() + " and ask for it by its name there.");
            }
            List<String> found = matching(key);
            if (found.isEmpty() && key.startsWith("assets/")) {
                found = matching(key.substring("assets/".length()));
            }
            if (found.isEmpty()) {
                throw missing(name);
            }
            if (found.size() > 1) {
                throw new CartridgeFault(TypedText.quote(name) + " could be " + String.join(" or ", found)
                        + ". Give its ending, or rename one.");
            }
            return found.get(0);
        }

        private List<String> matching(String key) {
            List<String> whole = source.names().stream()
                    .filter(file -> Names.key(file).equals(key))
                    .toList();
            return !whole.isEmpty()
                    ? whole
                    : ofThisKind().stream()
                            .filter(file -> Names.stem(Names.key(file)).equals(key))
                            .toList();
        }

        private List<String> ofThisKind() {
            return source.names().stream()
                    .filter(file -> endings.test(Names.ending(file)))
                    .toList();
        }

        private CartridgeFault missing(String name) {
            String advice = Names.didYouMean(name, source.names());
            List<String> others = ofThisKind();
            if (advice.isEmpty() && !others.isEmpty() && others.size() <= MOST_LISTED) {
                advice = " There is only " + String.join(", ", others) + ".";
            }
            return new CartridgeFault(
                    "There is no " + noun + " called " + TypedText.quote(name) + " " + source.place() + "." + advice);
        }
    }
}

package vblank.games.skeletonpatrol.view;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import vblank.api.Assets;
import vblank.api.Sprite;

/**
 * The sprites, from {@code assets/sprites.txt}. Each block of that file is a name and a number of poses, over text art
 * that has the poses side by side.
 */
public final class Art {
    private final Map<String, List<Sprite>> poses = new HashMap<>();

    public Art(Assets assets) {
        for (String block : assets.text("sprites.txt").split("\n\n", -1)) {
            int space = block.indexOf(' ');
            int end = block.indexOf('\n');
            Sprite strip = Sprite.art(block.substring(end + 1));
            int count = Integer.parseInt(block.substring(space + 1, end).strip());
            poses.put(block.substring(0, space), count == 1 ? List.of(strip) : cut(strip, count));
        }
    }

    public Sprite get(String name) {
        return get(name, 0);
    }

    /** One pose of a sprite. The count goes round, so a growing number animates it. */
    public Sprite get(String name, double pose) {
        List<Sprite> all = poses.get(name);
        if (all == null) throw new IllegalArgumentException("assets/sprites.txt has no sprite called " + name);
        return all.get(Math.floorMod((int) pose, all.size()));
    }

    private static List<Sprite> cut(Sprite strip, int count) {
        return strip.sheet(strip.width() / count, strip.height());
    }
}

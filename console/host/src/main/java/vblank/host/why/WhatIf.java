package vblank.host.why;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import vblank.api.Cartridge;
import vblank.api.Screen;
import vblank.host.timeline.Rerun;
import vblank.machine.Machine;
import vblank.machine.memory.PageWatch;
import vblank.machine.model.Beam;

/** Where does the hero go from here, with the input that is still to come and the code as it is now? */
public final class WhatIf implements Rerun.Watch, PageWatch {
    private static final long LONGEST = 10L * Beam.DOTS_PER_SECOND;
    private static final String HERO = "(?i).*(hero|player).*";

    /** A place on the picture that is on the screen. */
    public record Spot(double x, double y) {}

    /** An object's pair of fields, such as {@code x} and {@code y}, or {@code ballX} and {@code ballY}. */
    private record Position(List<String> owner, String x) {
        String y() {
            return x.substring(0, x.length() - 1) + (x.endsWith("x") ? "y" : "Y");
        }

        List<String> path() {
            return FieldTree.plus(owner, x);
        }

        /** The middle of the object, if it has a size. */
        Optional<Spot> in(@Nullable Object cartridge) {
            Object object = Values.find(cartridge, owner);
            double sized = x.equals("x") ? 0.5 : 0;
            return number(object, x)
                    .flatMap(left -> number(object, y())
                            .map(top -> new Spot(
                                    left + sized * number(object, "width").orElse(0.0),
                                    top + sized * number(object, "height").orElse(0.0))));
        }

        private static Optional<Double> number(@Nullable Object object, String name) {
            return Values.find(object, List.of(name)) instanceof Number number && Values.isSimple(number)
                    ? Optional.of(number.doubleValue())
                    : Optional.empty();
        }
    }

    private final Position hero;
    private final long now;
    private final NavigableMap<Long, Spot> spots = new TreeMap<>();
    private final Set<List<Long>> camerasOfFrame = new LinkedHashSet<>();
    private final NavigableMap<Long, Spot> cameras = new TreeMap<>(Map.of(0L, new Spot(0, 0)));
    private Machine machine;
    private long shownFrame;

    private WhatIf(Rerun rerun, Position hero) {
        this.hero = hero;
        now = rerun.now;
        machine = rerun.timeline().machine();
    }

    /**
     * A spot for each frame from the one on the screen. It is empty if nothing has a position.
     *
     * @param chosen the object to follow, or one of its coordinates. If that has no position, the hero is found by name
     */
    public static List<Spot> trail(Rerun rerun, List<String> chosen) {
        Optional<Position> hero = rerun.timeline()
                .machine()
                .cartridge()
                .flatMap(game -> position(game, chosen).or(() -> position(game, List.of())));
        if (hero.isEmpty()) {
            return List.of();
        }
        WhatIf watch = new WhatIf(rerun, hero.get());
        rerun.run(rerun.startBefore(rerun.now - Beam.DOTS_PER_REFRESH), rerun.now + LONGEST, watch);
        Spot camera = watch.cameras.floorEntry(watch.shownFrame).getValue();
        return watch.spots.tailMap(watch.shownFrame).values().stream()
                .map(spot -> new Spot(spot.x - camera.x, spot.y - camera.y))
                .toList();
    }

    private static Optional<Position> position(Cartridge game, List<String> chosen) {
        List<Position> all = new ArrayList<>();
        Map<Object, List<String>> places = FieldTree.places(game);
        if (!chosen.isEmpty()) {
            // An object can be reached in several ways, and the chosen one need not be the shortest.
            for (int depth = Math.max(0, chosen.size() - 1); depth <= chosen.size(); depth++) {
                addPositions(game, chosen.subList(0, depth), all);
            }
            Values.children(Values.find(game, chosen))
                    .keySet()
                    .forEach(name -> addPositions(game, FieldTree.plus(chosen, name), all));
            all.removeIf(each -> each.owner.size() < chosen.size()
                    && !List.of(each.x, each.y()).contains(chosen.get(chosen.size() - 1)));
        } else {
            places.values().stream()
                    .filter(path -> path.size() <= 2 || path.toString().matches(HERO))
                    .forEach(path -> addPositions(game, path, all));
            all.removeIf(each -> !isHero(each) && !each.path().toString().matches("(?i)\\[(x|.*(ball|ship).*)]"));
        }
        return all.stream()
                .min(Comparator.comparing((Position each) -> !isHero(each))
                        .thenComparing(each -> !each.x.equals("x") && !each.x.matches(HERO))
                        .thenComparing(each -> each.owner.size())
                        .thenComparing(each -> each.path().toString()));
    }

    private static boolean isHero(Position position) {
        return position.path().toString().matches(HERO);
    }

    private static void addPositions(Cartridge game, List<String> owner, List<Position> found) {
        Values.children(Values.find(game, owner)).keySet().stream()
                .filter(name -> name.matches("x|\\w+(X|_x)") && !name.matches("(?i).*(speed|vel|dir).*"))
                .map(name -> new Position(owner, name))
                .filter(position -> position.in(game).isPresent())
                .forEach(found::add);
    }

    @Override
    public void begin(Machine running) {
        machine = running;
        running.watch(this, -1);
    }

    @Override
    public void called() {
        if (machine.cpuDot() < now) {
            camerasOfFrame.add(machine.camera());
        }
    }

    @Override
    public void pictureScanned(long refresh, byte[] scanned) {
        shownFrame = machine.cpuDot() <= now ? machine.pages().front().frame() : shownFrame;
    }

    /** Backgrounds are drawn first and the score has no camera, so the world's is the last that has the hero in view. */
    @Override
    public void frameFinished(long frame, long dot, byte[] page) {
        hero.in(machine.cartridge().orElse(null)).ifPresent(spot -> {
            spots.put(frame, spot);
            cameras.put(
                    frame,
                    camerasOfFrame.stream()
                            .map(camera -> new Spot(camera.get(0), camera.get(1)))
                            .filter(camera -> (camera.x != 0 || camera.y != 0)
                                    && Math.abs(spot.x - camera.x - Screen.WIDTH / 2.0) < Screen.WIDTH
                                    && Math.abs(spot.y - camera.y - Screen.HEIGHT / 2.0) < Screen.HEIGHT)
                            .reduce(new Spot(0, 0), (earlier, later) -> later));
        });
        camerasOfFrame.clear();
    }

    @Override
    public void end(Machine stopped) {
        stopped.watch(null, -1);
    }
}

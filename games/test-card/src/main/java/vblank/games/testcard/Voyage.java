package vblank.games.testcard;

import java.util.ArrayList;
import java.util.List;
import vblank.kit.PageManager;
import vblank.kit.ReadContext;
import vblank.kit.WriteContext;

/** One order of the three parts, flown twice: by a ship that is updated in place, and by one that lives in pages. */
final class Voyage {
    static final int STEPS = 6;

    final List<Ship.Part> order;
    final PageManager<Ship> pages = new PageManager<>(2, Ship::new);
    private final Ship inPlace = new Ship();

    private Voyage(List<Ship.Part> order) {
        this.order = order;
    }

    /** A voyage for each of the six orders. */
    static List<Voyage> all() {
        List<Voyage> voyages = new ArrayList<>();
        for (Ship.Part first : Ship.Part.values()) {
            List<Ship.Part> rest = new ArrayList<>(List.of(Ship.Part.values()));
            rest.remove(first);
            voyages.add(new Voyage(List.of(first, rest.get(0), rest.get(1))));
            voyages.add(new Voyage(List.of(first, rest.get(1), rest.get(0))));
        }
        return voyages;
    }

    void step() {
        // A later part sees what an earlier one wrote, so the order matters.
        for (Ship.Part part : order) part.apply(inPlace, inPlace);

        // Every part reads the last step, so it cannot.
        try (WriteContext<Ship> step = pages.write()) {
            for (Ship.Part part : order) part.apply(step.current(), step.next());
            step.commit();
        }
    }

    int rangeInPlace() {
        return inPlace.position;
    }

    int rangePaged() {
        try (ReadContext<Ship> view = pages.read()) {
            return view.page().position;
        }
    }
}

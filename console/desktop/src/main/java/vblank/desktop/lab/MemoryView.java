package vblank.desktop.lab;

import java.awt.BorderLayout;
import java.awt.Point;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.EnumMap;
import java.util.Map;
import javax.swing.JLabel;
import javax.swing.JToggleButton;
import vblank.api.Memory;
import vblank.api.Screen;
import vblank.desktop.screen.ScreenView;
import vblank.desktop.ui.SwingUpdate;
import vblank.desktop.ui.Widgets;
import vblank.desktop.ui.WrappingRow;
import vblank.host.lab.Region;
import vblank.host.lab.Throttle;
import vblank.host.lab.Viewpoint;
import vblank.machine.Machine;

/** The memory map in hex, a region at a time. Pointing at the picture finds that pixel's byte. */
final class MemoryView extends View {
    private final Throttle throttle;
    private final ScreenView screen;
    private final Map<Region, JToggleButton> buttons = new EnumMap<>(Region.class);
    private final JLabel meaning = new JLabel(" ");
    private final HexGrid grid = new HexGrid(this::describe);
    private final SwingUpdate update = new SwingUpdate(this::update);
    private final MouseAdapter pointer = new MouseAdapter() {
        @Override
        public void mouseMoved(MouseEvent mouse) {
            point(screen.placement().pixelAt(mouse.getPoint()));
        }
    };
    private volatile byte[] memory = new byte[Memory.SAVE + Memory.SAVE_SIZE];

    MemoryView(Viewpoint viewpoint, ScreenView screen) {
        this.screen = screen;
        throttle = new Throttle(viewpoint);
        WrappingRow regions = new WrappingRow(2);
        for (Region region : Region.values()) {
            String range = ScaledGraphics.format("0x%04X to 0x%04X", region.start, region.start + region.size - 1);
            JToggleButton button = Widgets.wire(new JToggleButton(region.title), range, () -> grid.go(region, 0));
            button.putClientProperty("JButton.buttonType", "tab");
            button.putClientProperty("FlatLaf.style", "margin: 1,7,3,7");
            buttons.put(region, button);
            regions.add(button);
        }
        meaning.setName("lab-byte");
        setLayout(new BorderLayout(0, 2));
        add(regions, BorderLayout.NORTH);
        add(grid, BorderLayout.CENTER);
        add(grid.bar, BorderLayout.EAST);
        add(meaning, BorderLayout.SOUTH);
        heights(175, 480);
        screen.addMouseMotionListener(pointer);
        grid.go(Region.DISPLAYED_PAGE, 0);
    }

    @Override
    void closed() {
        screen.removeMouseMotionListener(pointer);
    }

    @Override
    public void sample(Machine machine) {
        if (throttle.isDue(machine)) {
            byte[] copy = new byte[memory.length];
            for (Region region : Region.values()) {
                for (int address = region.start; address < region.start + region.size; address++) {
                    copy[address] = (byte) machine.peek(address);
                }
            }
            memory = copy;
            update.run();
        }
    }

    private void point(Point pixel) {
        if (pixel.x >= 0 && pixel.x < Screen.WIDTH && pixel.y >= 0 && pixel.y < Screen.HEIGHT) {
            grid.go(grid.region().isPage() ? grid.region() : Region.DISPLAYED_PAGE, pixel.y * Screen.WIDTH + pixel.x);
        }
    }

    private void update() {
        grid.present(memory);
        describe();
    }

    private void describe() {
        buttons.forEach((region, button) -> button.setSelected(region == grid.region()));
        meaning.setText(grid.region().describe(grid.offset(), grid::peek));
    }
}

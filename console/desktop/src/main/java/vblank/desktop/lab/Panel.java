package vblank.desktop.lab;

/** The lab's panels, in the order in which they are stacked. */
public enum Panel {
    PAGES("Pages", "Every page of video memory, and who is using it"),
    TIMELINE("Timeline", "What the CPU does while the beam scans"),
    FRAME_TIMES("Frame times", "How long frames take, and what becomes of them"),
    CPU("CPU", "Slow the clock or add work, to push a game over its budget"),
    MEMORY("Memory", "Every byte of the memory map; point at the picture to find a pixel"),
    OUTPUT("Output", "What the cartridge prints"),
    QUEUES("Queues", "The cartridge's event queues, PageManagers and watches"),
    FIELDS("Fields", "The cartridge's fields. Choose one to see when it changed"),
    PROFILE("Profile", "The cycles that each line of the source has cost"),
    WHY("Why", "Which line drew a pixel, changed a field or crashed");

    private final String title;
    private final String purpose;

    Panel(String title, String purpose) {
        this.title = title;
        this.purpose = purpose;
    }

    String title() {
        return title;
    }

    String purpose() {
        return purpose;
    }
}

package vblank.studio.window;

import com.formdev.flatlaf.util.UIScale;
import java.awt.BorderLayout;
import java.awt.Dimension;
import java.awt.event.KeyEvent;
import java.util.Optional;
import javax.swing.DefaultListModel;
import javax.swing.JEditorPane;
import javax.swing.JList;
import javax.swing.JPanel;
import javax.swing.JTextField;
import vblank.desktop.ui.PresentingSize;
import vblank.desktop.ui.Widgets;
import vblank.project.code.ApiDocs;
import vblank.project.code.ApiDocs.Topic;
import vblank.project.code.Javadoc;
import vblank.studio.code.TextWatcher;

/** The API's own comments, searched as you type. They come from Vblank's jar, so they need no network. */
final class HelpPanel extends JPanel {
    private final JTextField query = Furniture.field("help-search", "Search, such as \"circle\" or \"save\"", 10);
    private final DefaultListModel<Topic> topics = new DefaultListModel<>();
    private final JList<Topic> list;
    private final JEditorPane page = Furniture.named(new JEditorPane("text/html", ""), "help", "Help");
    private Optional<ApiDocs> docs = Optional.empty();

    HelpPanel() {
        super(new BorderLayout());
        list = Furniture.list(topics, Topic::title, topic -> "", topic -> getForeground(), this::show);
        list.addListSelectionListener(
                event -> Optional.ofNullable(list.getSelectedValue()).ifPresent(this::show));
        JPanel side = new JPanel(new BorderLayout());
        side.add(Furniture.padded(Furniture.row(query), 5, 8), BorderLayout.NORTH);
        side.add(Furniture.scrolling(Furniture.named(list, "help-topics", "Topics")), BorderLayout.CENTER);
        PresentingSize.keep(side, () -> UIScale.scale(new Dimension(320, 1)));
        page.setEditable(false);
        page.putClientProperty(JEditorPane.HONOR_DISPLAY_PROPERTIES, true);
        Furniture.styled(page, "margin: 6,12,6,12");
        add(side, BorderLayout.WEST);
        add(Furniture.scrolling(page), BorderLayout.CENTER);
        query.getDocument().addDocumentListener(new TextWatcher(this::search));
        Furniture.onKey(query, Widgets.key(KeyEvent.VK_DOWN), () -> step(1));
        Furniture.onKey(query, Widgets.key(KeyEvent.VK_UP), () -> step(-1));
    }

    void ready(ApiDocs read) {
        docs = Optional.of(read);
        search();
    }

    void begin() {
        query.selectAll();
        query.requestFocusInWindow();
    }

    private void search() {
        topics.clear();
        docs.ifPresent(all -> topics.addAll(all.search(query.getText())));
        page.setText("Nothing in the API has all of those words.");
        step(1);
    }

    private void step(int by) {
        if (!topics.isEmpty()) {
            list.setSelectedIndex(Math.floorMod(list.getSelectedIndex() + by, topics.size()));
            list.ensureIndexIsVisible(list.getSelectedIndex());
        }
    }

    /** A class is shown with its members. */
    void show(Topic topic) {
        StringBuilder html = new StringBuilder(
                "<b>" + Javadoc.escape(topic.title()) + "</b> &nbsp; <i>" + topic.owner() + "</i><p>" + topic.html());
        docs.stream()
                .flatMap(all -> all.all().stream())
                .filter(member -> topic.key().isEmpty()
                        && member.owner().equals(topic.owner())
                        && !member.key().isEmpty())
                .forEach(member -> html.append("<p><b>" + Javadoc.escape(member.title()) + "</b><br>" + member.html()));
        page.setText(html.toString());
        page.setCaretPosition(0);
    }
}

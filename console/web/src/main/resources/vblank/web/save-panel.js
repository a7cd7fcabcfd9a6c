// Tells the player what is being saved, and lets them download a save or load one.

function isInAnotherSite() {
  try {
    return top.origin !== origin;
  } catch {
    return true;
  }
}

function download(ram) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(toSaveFile(ram));
  link.download = document.body.dataset.id + ".sav";
  link.click();
}

/** `restart` starts the game again from the save. */
function wireSavePanel(save, restart) {
  const downloadOwn = ["Download", () => download(save.ram)];
  const framed = isInAnotherSite();
  const dismissed = new Set([storage.get("vblank.dismissed")]);

  /** What is most worth saying, with a button's name and action. */
  function news() {
    if (save.behind && save.ram === null) {
      return ["This tab is not being saved: another has saved since.", "Load that", () => load(save.stored)];
    } else if (save.behind) {
      return ["This tab is not being saved: another has saved since. Your progress here is kept as a copy.", "Take over", () => save.takeOver()];
    } else if (save.damaged && save.ram === null) {
      return ["The save in this browser is damaged. It has been set aside, and the game starts afresh."];
    } else if (save.ram === null) {
      return save.namesakes().length ? ["Another page of this name has a save. It may be yours.", "Look", open] : [];
    } else if (storage.blocked) {
      return ["This browser is not keeping your save.", ...downloadOwn];
    } else if (save.cleared) {
      return ["This browser cleared your save. It has been saved again, but may not last.", ...downloadOwn];
    } else if (!save.held) {
      return ["Another tab is being saved, not this one.", "Take over", () => save.takeOver()];
    } else if (save.hasCompany) {
      return ["This tab is the one being saved."];
    }
    return framed ? ["In a frame, a browser may forget your save.", ...downloadOwn] : [];
  }

  function showNews() {
    const [text, name, action] = news();
    byId("save-note").hidden = !text || dismissed.has(text);
    setText(byId("save-news"), text ?? "");
    setText(byId("save-action"), name ?? "");
    Object.assign(byId("save-action"), { hidden: !name, onclick: action });
    byId("save-dismiss").onclick = () => {
      dismissed.add(text);
      // Only the advice about frames stays hidden at the next visit, and only if the browser did not forget.
      if (text.includes("frame")) {
        storage.set("vblank.dismissed", text);
      }
      showNews();
    };
  }

  function load(ram) {
    byId("saves").close();
    save.takeOver(ram);
    restart();
  }

  function open() {
    const element = (tag, textContent, onclick) => Object.assign(document.createElement(tag), { textContent, onclick });
    byId("save-state").textContent = news()[0] ?? (save.ram === null
        ? "The game has not saved anything yet."
        : "Your game is saved in this browser. A browser may clear what you have not used for a while, so download a save that matters.");
    byId("download").disabled = byId("afresh").disabled = save.ram === null;
    byId("load-trouble").textContent = "";
    byId("others").replaceChildren(...save.others().map(({ ram, label }) => {
      const row = element("li");
      row.append(element("span", label), element("button", "Load", () => load(ram)), element("button", "Download", () => download(ram)));
      row.querySelectorAll("button").forEach((button) => (button.ariaLabel = `${button.textContent}: ${label}`));
      return row;
    }));
    byId("saves").showModal();
  }

  byId("save").onclick = open;
  byId("download").onclick = () => download(save.ram);
  byId("afresh").onclick = () => load("00");
  byId("load").onclick = () => byId("file").click();
  byId("file").onchange = ({ target }) => {
    fromSaveFile(target.files[0]).then(load, (trouble) => (byId("load-trouble").textContent = trouble.message));
    target.value = "";
  };
  save.onchange = showNews;
  showNews();
}

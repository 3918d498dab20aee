// The playground's controls, and the visitor's models, which never leave the page.

const MOST_MIB = 256;

/** Returns the list to which it adds its orders for the game. */
export function openPlayground(canvas, files, complain) {
  const [panel, rig, chooser, zones] = ["playground", "rig", "chooser", "drop"].map((id) => document.getElementById(id));
  const orders = [];
  let drops = 0;
  const order = (...all) => {
    orders.push(...all);
    canvas.focus();
  };

  /** A .gltf file comes with its buffers and pictures. */
  async function take(chosen, role) {
    const model = chosen.find((file) => /\.(glb|gltf)$/i.test(file.name));
    const huge = chosen.find((file) => file.size > MOST_MIB * 2 ** 20);
    if (!model) return complain(`${chosen[0]?.name ?? "That"}: a model is a .glb or .gltf file`);
    if (huge) return complain(`${huge.name}: it is over the limit of ${MOST_MIB} MiB`);
    const folder = `dropped/${++drops}`;
    for (const file of chosen) {
      try {
        files.hold(`${folder}/${file.name}`, new Uint8Array(await file.arrayBuffer()));
      } catch (error) {
        return complain(`${file.name}: ${error.message}`);
      }
    }
    order({ [role]: `${folder}/${model.name}` });
  }

  panel.hidden = false;
  rig.addEventListener("change", () => order({ rig: rig.value }));
  panel.addEventListener("reset", () => order({ rig: "keep" }, { character: null }, { level: null }));
  panel.addEventListener("click", ({ target: { dataset } }) => {
    if (dataset.key) {
      canvas.focus();
      for (const kind of ["keydown", "keyup"]) {
        canvas.dispatchEvent(new KeyboardEvent(kind, { code: dataset.key, key: dataset.key }));
      }
    } else if (dataset.choose) {
      chooser.name = dataset.choose;
      chooser.click();
    }
  });
  chooser.addEventListener("change", () => {
    take([...chooser.files], chooser.name);
    chooser.value = "";
  });

  addEventListener("dragover", (event) => {
    event.preventDefault();
    zones.hidden = false;
  });
  addEventListener("dragleave", (event) => {
    if (!event.relatedTarget) zones.hidden = true;
  });
  addEventListener("drop", (event) => {
    event.preventDefault();
    zones.hidden = true;
    take([...event.dataTransfer.files], event.clientX < innerWidth / 2 ? "level" : "character");
  });
  return orders;
}

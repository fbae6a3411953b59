// Choosing a box of the fact graph lights up what it needs and what needs it.
for (const graph of document.querySelectorAll(".graph")) {
  const nodes = [...graph.querySelectorAll(".node")];
  const edges = [...graph.querySelectorAll(".edge")];
  const caption = graph.querySelector(".chosen");
  const invitation = caption.textContent;
  let chosen = null;

  const follow = (start, here, there) => {
    const reached = new Set([start.dataset.node]);
    for (const id of reached) {
      nodes[id].classList.add("lit");
      for (const edge of edges.filter((edge) => edge.dataset[here] === id)) {
        edge.classList.add("lit");
        reached.add(edge.dataset[there]);
      }
    }
  };

  const choose = (node) => {
    chosen = node === chosen ? null : node;
    graph.classList.toggle("has-choice", chosen !== null);
    for (const element of [...nodes, ...edges]) element.classList.remove("lit");
    for (const other of nodes) other.setAttribute("aria-pressed", other === chosen);
    caption.textContent = chosen ? chosen.querySelector("title").textContent : invitation;
    if (chosen) {
      follow(chosen, "to", "from");
      follow(chosen, "from", "to");
    }
  };

  for (const node of nodes) {
    node.setAttribute("tabindex", 0);
    node.setAttribute("role", "button");
  }
  graph.querySelector("svg").addEventListener("click", (event) => {
    choose(event.target.closest(".node"));
  });
  graph.addEventListener("keydown", (event) => {
    if (!["Enter", " ", "Escape"].includes(event.key)) return;
    event.preventDefault();
    choose(event.key === "Escape" ? null : event.target.closest(".node"));
  });
}

// Draws the blocks of which the core's views are made, as the terminal and the report do.

import "./blocks.css";
import type { Block, Cell, Chart, Item, Table, Tile } from "../core/bridge";

/** `level` is that of the heading above them. */
export function Blocks({ blocks, level = 1 }: { blocks: Block[]; level?: number }) {
  return (
    <div class="blocks">
      {blocks.map((block, at) => (
        <One key={at} block={block} level={level} />
      ))}
    </div>
  );
}

function One({ block, level }: { block: Block; level: number }) {
  switch (block.kind) {
    case "heading": {
      const Heading = `h${level + Math.max(1, block.level)}` as "h2";
      return (
        <>
          <Heading>{block.text}</Heading>
          {block.intro && <p class="help">{block.intro}</p>}
        </>
      );
    }
    case "verdict":
      return <p class={`verdict ${block.tone}`}>{block.text}</p>;
    case "paragraph":
      return (
        <p class={block.small ? "help" : `tone-${block.tone}`}>
          {block.lead && <b>{block.lead} </b>}
          {block.text}
        </p>
      );
    case "items":
      return <ItemList items={block.items} />;
    case "tiles":
      return <Tiles tiles={block.tiles} />;
    case "verbatim":
      return <pre>{block.text}</pre>;
    case "table":
      return <Rows table={block} />;
    case "chart":
      return <Drawn chart={block} />;
  }
}

export function ItemList({ items }: { items: Item[] }) {
  if (items.length === 0) return null;
  return (
    <ul class="items">
      {items.map(({ lead, text, details, tone }, at) => (
        <li key={at} class={`tone-${tone}`}>
          {lead && <b>{lead} </b>}
          {text}
          {details.map((line) => (
            <small key={line}>{line}</small>
          ))}
        </li>
      ))}
    </ul>
  );
}

export function Tiles({ tiles, before = [] }: { tiles: Tile[]; before?: Tile[] }) {
  return (
    <dl class="tiles">
      {tiles.map(({ label, value, note }) => {
        const was = before.find((tile) => tile.label === label)?.value ?? value;
        return (
          <div key={label}>
            <dt>{label}</dt>
            <dd>
              <b>{value}</b>
              <small>{was === value ? note : `now ${was}`}</small>
            </dd>
          </div>
        );
      })}
    </dl>
  );
}

function Rows({ table: { columns, rows } }: { table: Table }) {
  const name = columns.map(({ head }) => head).join(", ");
  return (
    <div class="scrolls" tabIndex={0} role="group" aria-label={name}>
      <table>
        <thead>
          <tr>
            {columns.map(({ head, align }, at) =>
              head ? (
                <th key={at} scope="col" class={align}>
                  {head}
                </th>
              ) : (
                <td key={at} />
              ),
            )}
          </tr>
        </thead>
        <tbody>
          {rows.map((cells, row) => (
            <tr key={row}>
              {cells.map((cell, at) => (
                <td
                  key={at}
                  class={`${columns[at]?.align} ${columns[at]?.share ? "" : "tight"} tone-${cell.tone} ${cell.marked ? "marked" : ""}`}
                >
                  <Content cell={cell} />
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

function Content({ cell: { lead, text, note, bar } }: { cell: Cell }) {
  return (
    <>
      {lead && <b>{lead} </b>}
      {text}
      {bar !== null && (
        <span class="bar">
          <i style={{ width: `${100 * bar}%` }} />
        </span>
      )}
      {note && <small>{note}</small>}
    </>
  );
}

function Drawn({ chart }: { chart: Chart }) {
  const source = `data:image/svg+xml,${encodeURIComponent(chart.svgs.screen!)}`;
  return (
    <>
      <img class="on-paper chart" src={source} alt="A chart. Its figures follow as a table." />
      <details class="more">
        <summary>As a table</summary>
        <Rows table={chart.stand_in} />
      </details>
    </>
  );
}

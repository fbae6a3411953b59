// Sheets that the writer brings: a workbook, or CSV files, loose or in a folder or a zip.

import { useRef } from "preact/hooks";
import { type Files, Refusal } from "../../../core";
import { Refused } from "../../../shell/refused";
import { foundInInput } from "../../../work/brought";
import { type Found, readAsTheyAre, unzipped } from "../../../work/reading";

export interface Sheets {
  /** The workbook, or the folder of the CSV files. */
  source: string;
  files: Files;
  isCsv: boolean;
}

const WORKBOOK = /\.(xls[xmb]?|f?ods|numbers)$/i;
const CSV = /\.(csv|tsv)$/i;
const nameOf = (path: string) => path.slice(path.lastIndexOf("/") + 1);

export const isSheet = (path: string): boolean => WORKBOOK.test(path) || CSV.test(path);

/** The folder of CSV files gets a name that none of the paths in `taken` has. */
export async function sheetsIn(found: Found[], taken: Iterable<string> = []): Promise<Sheets> {
  let files = await readAsTheyAre(found);
  let [top = "sheets"] = found[0]?.[0].match(/^[^/]+(?=\/|\.zip$)/i) ?? [];
  const [only] = files.size === 1 ? files : [];
  if (only && /\.zip$/i.test(only[0])) files = unzipped(...only);
  const paths = [...files.keys()].filter((path) => !nameOf(path).startsWith("~$"));
  const [books, tables] = [WORKBOOK, CSV].map((kind) => paths.filter((path) => kind.test(path)));
  const folders = new Set(tables!.map((path) => path.slice(0, -nameOf(path).length)));
  if (books!.length + folders.size !== 1) {
    throw new Refusal(
      books!.length + folders.size === 0
        ? "There are no sheets in there. Take a workbook (.xlsx or .ods), or CSV files."
        : "There is more than one set of sheets in there. Take one workbook, or one folder of CSV files.",
    );
  }
  const [book] = books!;
  if (book) {
    return {
      source: nameOf(book),
      files: new Map([[nameOf(book), files.get(book)!]]),
      isCsv: false,
    };
  }
  const tops = new Set([...taken].map((path) => path.split("/")[0]));
  while (tops.has(top)) top += " (2)";
  const own = [...files].filter(([path]) => folders.has(path.slice(0, -nameOf(path).length)));
  const placed = own.map(([path, bytes]) => [`${top}/${nameOf(path)}`, bytes] as const);
  return { source: top, files: new Map(placed), isCsv: true };
}

interface Props {
  id: string;
  class?: string;
  take: (found: Found[]) => void;
  children: string;
}

export function ChooseSheets({ id, take, children, ...rest }: Props) {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <button {...rest} onClick={() => input.current!.click()}>
        {children}
      </button>
      <input
        ref={input}
        id={id}
        type="file"
        multiple
        hidden
        onChange={(event) => take(foundInInput(event.currentTarget))}
      />
    </>
  );
}

/** The causes of such a refusal lie in the sheets, and not in the case. */
export function SheetsRefused({ refusal }: { refusal: Refusal }) {
  const { causes } = refusal;
  const own = new Refusal("The sheets cannot be read as they are.", null, causes);
  return <Refused refusal={causes.length > 0 ? own : refusal} />;
}

const ENCODINGS = {
  "windows-1252": "Western European (Windows)",
  "mac-roman": "Western European (Mac)",
  "windows-1250": "Central European",
  "windows-1251": "Cyrillic",
  "windows-1253": "Greek",
  "windows-1254": "Turkish",
  "windows-1257": "Baltic",
  "shift-jis": "Japanese",
};

interface EncodingProps {
  value: string | null;
  onChange: (encoding: string | null) => void;
}

export function EncodingChoice({ value, onChange }: EncodingProps) {
  return (
    <label class="inline">
      If letters look wrong, the encoding
      <select value={value ?? ""} onChange={(e) => onChange(e.currentTarget.value || null)}>
        <option value="">Find it out</option>
        {Object.entries(ENCODINGS).map(([encoding, name]) => (
          <option key={encoding} value={encoding}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}

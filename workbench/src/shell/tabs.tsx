/** Links between the parts of one place. */
export function Tabs({
  label,
  tabs,
  now,
}: {
  label: string;
  tabs: [string, string][];
  now: string;
}) {
  return (
    <nav class="tabs" aria-label={label}>
      {tabs.map(([address, name]) => (
        <a key={address} href={address} aria-current={address === now ? "page" : undefined}>
          {name}
        </a>
      ))}
    </nav>
  );
}

import Link from "next/link";

export default function Home() {
  return (
    <>
      <h1>Kettle</h1>
      <p><Link href="/docs/boil">Start</Link></p>
    </>
  );
}

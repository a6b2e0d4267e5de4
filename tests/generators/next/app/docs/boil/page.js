export default function Boil() {
  return (
    <>
      <h1>First boil</h1>
      <p>The kettle reports its water level, and waits for a reply.</p>
    </>
  );
}

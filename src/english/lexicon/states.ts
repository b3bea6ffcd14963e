/** The states of the USA that news agencies abbreviate, and those that party tags spell out, each with its postal code. */
const STATES = `Alabama=Ala=AL Alaska=AK Arizona=Ariz=AZ Arkansas=Ark=AR California=Calif=CA Colorado=Colo=CO
  Connecticut=Conn=CT Delaware=Del=DE Florida=Fla=FL Georgia=Ga=GA Hawaii=HI Idaho=ID Illinois=Ill=IL Indiana=Ind=IN
  Iowa=IA Kansas=Kan=Kans=KS Kentucky=Ky=KY Louisiana=La=LA Maine=ME Maryland=Md=MD Massachusetts=Mass=MA Michigan=Mich=MI
  Minnesota=Minn=MN Mississippi=Miss=MS Missouri=Mo=MO Montana=Mont=MT Nebraska=Neb=NE Nevada=Nev=NV New_Hampshire=NH
  New_Jersey=NJ New_Mexico=NM New_York=NY North_Carolina=NC North_Dakota=ND Ohio=OH Oklahoma=Okla=OK Oregon=Ore=OR
  Pennsylvania=Pa=Penn=PA Rhode_Island=RI South_Carolina=SC South_Dakota=SD Tennessee=Tenn=TN Texas=Tex=TX Utah=UT
  Vermont=Vt=VT Virginia=Va=VA Washington=Wash=WA West_Virginia=WVa=WV Wisconsin=Wis=Wisc=WI Wyoming=Wyo=WY`;

const names = new Map(
  STATES.split(/\s+/).flatMap((entry) => {
    const spellings = entry.replaceAll('_', ' ').split('=');
    return spellings.map((spelling) => [spelling, spellings[0]]);
  }),
);

/** "Calif.", "N.Y." and "TX" give the state's name. */
export const stateName = (spelling: string): string | undefined => names.get(spelling.replaceAll('.', ''));

/** The pattern between a party's letter and its state: "(R-Ky.)", ", R-Ky.," and "(R., Ky.)". */
export const PARTY_JOINT = String.raw`(?:[-–]|(?<=\( ?[DRI])\., )`;

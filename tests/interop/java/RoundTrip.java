import com.fasterxml.jackson.annotation.JsonInclude.Include;
import tools.jackson.databind.json.JsonMapper;

/** Reads lines of a generated type's name, a tab and a document, and prints each document again. */
public class RoundTrip {
    public static void main(String[] arguments) throws Exception {
        var mapper = JsonMapper.builder()
            .changeDefaultPropertyInclusion(rule -> rule.withValueInclusion(Include.NON_NULL))
            .build();
        for (String line : new String(System.in.readAllBytes()).split("\n")) {
            String[] parts = line.split("\t");
            System.out.println(mapper.writeValueAsString(mapper.readValue(parts[1], Class.forName("hooks." + parts[0]))));
        }
    }
}
